/* The card of what the game in hand is played against. */

#include "app/play/sp-rival-card.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-best-pace.h"
#include "app/model/sp-challenge.h"
#include "app/model/sp-race-text.h"
#include "app/play/sp-pace-bar.h"

struct _SpRivalCard
{
  SpCard parent_instance;

  GtkWidget *bar;
  SpSession *session;
  SpRace *race;
  SpBestPace *best;
};

G_DEFINE_FINAL_TYPE (SpRivalCard, sp_rival_card, SP_TYPE_CARD)

/* Under a friend's time, a bar against one's own best would mislead. */
static const SpPace *
get_pace (gpointer owner)
{
  SpRivalCard *self = owner;

  if (sp_race_get_rival (self->race) != NULL ||
      sp_challenge_has_time (sp_session_get_record (self->session)))
    return sp_race_get_pace (self->race);

  return sp_best_pace_get (self->best);
}

void
sp_rival_card_update (SpRivalCard *self)
{
  const SpRecord *rival = sp_race_get_rival (self->race);
  const SpPace *pace = get_pace (self);
  g_autofree char *challenge = sp_challenge_dup_title (sp_session_get_record (self->session));
  g_autofree char *line =
    pace != NULL && rival != NULL ? sp_race_text_dup_rival (rival, pace) : NULL;
  SpCard *card = SP_CARD (self);

  gtk_widget_set_visible (GTK_WIDGET (self), challenge != NULL || pace != NULL);
  gtk_widget_set_visible (self->bar, pace != NULL);
  sp_card_set_action (card,
                      rival != NULL       ? _ ("Stop")
                      : challenge != NULL ? C_ ("button", "Race")
                                          : NULL,
                      "game.race");

  if (challenge != NULL)
    sp_card_set_text (card, _ ("Challenge"), challenge);
  else if (line != NULL)
    sp_card_set_text (card, _ ("Race"), line);
  else
    sp_card_set_text (card, _ ("Against your best"), NULL);
}

static void
sp_rival_card_dispose (GObject *object)
{
  g_clear_object (&SP_RIVAL_CARD (object)->best);

  G_OBJECT_CLASS (sp_rival_card_parent_class)->dispose (object);
}

static void
sp_rival_card_class_init (SpRivalCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_rival_card_dispose;
}

static void
sp_rival_card_init (SpRivalCard *self)
{
}

SpRivalCard *
sp_rival_card_new (SpAutosave *autosave, SpRace *race)
{
  SpRivalCard *self = g_object_new (SP_TYPE_RIVAL_CARD, NULL);

  self->session = sp_autosave_get_session (autosave);
  self->race = race;
  self->best = sp_best_pace_new (autosave);
  self->bar = sp_pace_bar_new (self->session, get_pace, self);
  gtk_box_insert_child_after (GTK_BOX (self), self->bar,
                              gtk_widget_get_first_child (GTK_WIDGET (self)));
  sp_follow (self, race, "changed", G_CALLBACK (sp_rival_card_update));
  sp_follow (self, self->best, "changed", G_CALLBACK (sp_rival_card_update));
  return self;
}
