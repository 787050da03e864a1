/* Tournament Setup: one switch that sets several preferences, and keeps what they were. */

#pragma once

/* Brings the preferences into line with "tournament-setup", now and whenever that changes. */
void sp_tournament_follow_switch (void);
