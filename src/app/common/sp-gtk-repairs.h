/* Mends faults of GTK's menus, popovers and spin buttons, for the whole program. */

#pragma once

/* Call it once, before the first window is made. */
void sp_gtk_repairs_install (void);
