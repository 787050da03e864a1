/* What the game, the replay viewer, analysis and lessons have in common: a board with the
 * solver's advice, a panel with notices, and the "game" actions.
 *
 * Signals, by which a page asks the window for another:
 *
 *   void watch (SpPage *page, SpRecord *record)      show this replay
 *   void play (SpPage *page, const SpStart *start)   start this game */

#pragma once

#include "app/model/sp-advisor.h"
#include "app/pages/sp-page-layout.h"
#include "formats/sp-document.h"

#define SP_TYPE_PAGE (sp_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SpPage, sp_page, SP, PAGE, SpPageLayout)

struct _SpPageClass
{
  SpPageLayoutClass parent_class;

  /* Optional: the player did something on the board. */
  void (*input) (SpPage *self, SpEvent event);

  /* Optional: derives which actions are enabled, and all else that follows the page's state. */
  void (*update) (SpPage *self);

  /* Shows the panel a message, while there is no hint. */
  void (*describe) (SpPage *self, SpPanel *panel);

  /* Optional: a warning about the game in hand, which stands above all else; or NULL. */
  const char *(*get_warning) (SpPage *self);

  /* Optional: what is saved and shared, if that is more than the position on show. */
  SpDocument *(*dup_document) (SpPage *self);

  /* Optional: the time on the clock, for the spoken status. */
  guint32 (*get_time_ms) (SpPage *self);

  /* Optional: puts away an explanation other than a hint, and returns whether there was one. */
  gboolean (*escape) (SpPage *self);

  /* Optional: a lesson links to no other. */
  gboolean (*is_lesson) (SpPage *self);

  /* The last step of a hint is to make its move. */
  gboolean plays_hints;
};

SpScene *sp_page_get_scene (SpPage *self);
SpAdvisor *sp_page_get_advisor (SpPage *self);

/* The "game" actions. A subclass adds its own, which may replace the common ones. */
GActionMap *sp_page_get_actions (SpPage *self);
void sp_page_add_property_action (SpPage *self, const char *name, gpointer object,
                                  const char *property);
void sp_page_enable_action (SpPage *self, const char *name, gboolean enabled);

/* Call it after any change of state. The actions follow at once, and the panel after the next
 * frame, so that it never delays the board's. */
void sp_page_refresh (SpPage *self);

/* Shows and speaks a notice until the board next changes. A problem stays for some seconds even
 * then, so that a fast player does not click it away unread. @body may be NULL. */
void sp_page_notify (SpPage *self, const char *title, const char *body);
void sp_page_complain (SpPage *self, const char *title, const char *body);
void sp_page_clear_notice (SpPage *self);

/* A notice that answers what the player has just done. It goes by itself, and never lies over the
 * board. */
void sp_page_confirm (SpPage *self, const char *title, const char *body);

/* Has a screen reader speak @title and then @body, which may be NULL. */
void sp_page_say (SpPage *self, const char *title, const char *body);

/* Scrolls to @cell and puts the cursor there. */
void sp_page_reveal (SpPage *self, int cell);

/* Asks for a hint, or goes on to its proof and through the steps of that, or puts it away. */
void sp_page_advance_hint (SpPage *self);
