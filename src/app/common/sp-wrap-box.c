/* A box that wraps. libadwaita has one only from 1.7 on. */

#include "app/common/sp-wrap-box.h"

#include "app/common/sp-placing.h"
#include "app/common/sp-widgets.h"

/* The width that a child that expands needs, in heights of a line of text. */
#define ENOUGH_LINES 8

struct _SpWrapBox
{
  GtkWidget parent_instance;

  int spacing;
};

G_DEFINE_FINAL_TYPE (SpWrapBox, sp_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *first;
  GtkWidget *end; /* the first of the next line, or NULL */
  int bonus;      /* the width that each expanding child gains */
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_first (SpWrapBox *self)
{
  return skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static int
measure_width (GtkWidget *child, int room)
{
  return MAX (sp_widget_get_min_width (child), MIN (sp_widget_get_natural_width (child), room));
}

static int
measure_need (GtkWidget *child, int room)
{
  return measure_width (
    child, expands (child) ? MIN (room, ENOUGH_LINES * sp_widget_get_line_height (child)) : room);
}

static Line
fill_line (SpWrapBox *self, GtkWidget *first, int width)
{
  int used = measure_need (first, width), n_expanding = expands (first);
  GtkWidget *end = get_next (first);

  for (; end != NULL && used + self->spacing + measure_need (end, width) <= width;
       end = get_next (end))
    {
      used += self->spacing + measure_need (end, width);
      n_expanding += expands (end);
    }

  return (Line){ first, end, MAX (width - used, 0) / MAX (n_expanding, 1) };
}

static int
get_share (Line line, GtkWidget *child, int width)
{
  return measure_need (child, width) + (expands (child) ? line.bonus : 0);
}

static int
measure_line (Line line, int width)
{
  int tallest = 0, height;

  for (GtkWidget *child = line.first; child != line.end; child = get_next (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_share (line, child, width), NULL,
                          &height, NULL, NULL);
      tallest = MAX (tallest, height);
    }

  return tallest;
}

static void
measure_widths (SpWrapBox *self, int *minimum, int *natural)
{
  *minimum = *natural = 0;
  for (GtkWidget *child = get_first (self); child != NULL; child = get_next (child))
    {
      *minimum = MAX (*minimum, measure_width (child, 0));
      *natural += measure_width (child, G_MAXINT) + (get_next (child) != NULL ? self->spacing : 0);
    }
}

static void
sp_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpWrapBox *self = SP_WRAP_BOX (widget);
  int width, height = -self->spacing;

  measure_widths (self, minimum, natural);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  width = for_size >= 0 ? for_size : *natural;
  for (Line line = { .end = get_first (self) }; line.end != NULL;)
    {
      line = fill_line (self, line.end, width);
      height += self->spacing + measure_line (line, width);
    }

  *minimum = *natural = MAX (height, 0);
}

static void
sp_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpWrapBox *self = SP_WRAP_BOX (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (Line line = { .end = get_first (self) }; line.end != NULL;)
    {
      int x = 0, line_height;

      line = fill_line (self, line.end, width);
      line_height = measure_line (line, width);
      for (GtkWidget *child = line.first; child != line.end; child = get_next (child))
        {
          int share = get_share (line, child, width);

          gtk_widget_size_allocate (
            child, &(GtkAllocation){ is_mirrored ? width - x - share : x, y, share, line_height },
            -1);
          x += share + self->spacing;
        }
      y += line_height + self->spacing;
    }
}

static GtkSizeRequestMode
sp_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SP_WRAP_BOX (object)->spacing = g_value_get_int (value);
}

static void
sp_wrap_box_dispose (GObject *object)
{
  sp_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sp_wrap_box_parent_class)->dispose (object);
}

static void
sp_wrap_box_class_init (SpWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sp_wrap_box_set_property;
  object_class->dispose = sp_wrap_box_dispose;
  widget_class->get_request_mode = sp_wrap_box_get_request_mode;
  widget_class->measure = sp_wrap_box_measure;
  widget_class->size_allocate = sp_wrap_box_size_allocate;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void
sp_wrap_box_init (SpWrapBox *self)
{
}

GtkWidget *
sp_wrap_box_new (int spacing)
{
  return g_object_new (SP_TYPE_WRAP_BOX, "spacing", spacing, NULL);
}
