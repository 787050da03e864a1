/* The list of lessons. Nothing in it is locked. */

#include "app/learn/sp-course-dialog.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/learn/sp-pattern-list.h"
#include "app/model/sp-learn-actions.h"

#define WIDTH_PX 520
#define HEIGHT_PX 730

static SpPatternList *
add_list (SpDialog *dialog, GtkWidget *page, const char *title, GtkWidget *parent)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *list = g_object_new (SP_TYPE_PATTERN_LIST, NULL);

  sp_follow (parent, list, "chosen", G_CALLBACK (sp_widget_activate_detailed));
  sp_follow (dialog, list, "chosen", G_CALLBACK (sp_dialog_close));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), list);
  gtk_box_append (GTK_BOX (page), group);
  return SP_PATTERN_LIST (list);
}

/* Returns the first row. */
static GtkListBoxRow *
add_ways_on (SpPatternList *list, const SpSkills *progress)
{
  SpPattern next = sp_skills_find_lesson (progress, 0);
  g_autofree char *rating = g_strdup_printf (_ ("Your rating: %.0f"), progress->rating);
  g_autofree char *action = next != SP_N_PATTERNS ? sp_learn_action_for_lesson (next) : NULL;
  GtkListBoxRow *lesson = action != NULL
                            ? sp_pattern_list_add_row (list, "sp-learn-symbolic", _ ("Next lesson"),
                                                       sp_pattern_get_title (next), action)
                            : NULL;
  GtkListBoxRow *puzzles = sp_pattern_list_add_row (
    list, "sp-hint-symbolic", _ ("Ten puzzles at your level"), rating, "win.practice");

  return lesson != NULL ? lesson : puzzles;
}

void
sp_course_dialog_present (SpLearner *learner, GtkWidget *parent)
{
  const SpSkills *progress = sp_learner_get_progress (learner);
  SpPatterns due = sp_learner_list_due (learner);
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  18, "css-classes", (const char *[]){ "help-page", NULL }, NULL);
  SpDialog *dialog = sp_dialog_new (_ ("Learn"), page, WIDTH_PX);
  SpPatternList *list = add_list (dialog, page, "", parent);

  g_object_set (dialog, "focus-widget", add_ways_on (list, progress), NULL);
  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      SpChapter chapter = sp_pattern_get_chapter (pattern);

      if (pattern == 0 || chapter != sp_pattern_get_chapter (pattern - 1))
        list = add_list (dialog, page, sp_chapter_get_title (chapter), parent);
      sp_pattern_list_add (list, progress, pattern, (due & SP_PATTERN_BIT (pattern)) != 0);
    }

  sp_dialog_set_size (dialog, WIDTH_PX, HEIGHT_PX);
  sp_dialog_present (dialog, parent);
}
