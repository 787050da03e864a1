/* What the panel says. All of it is plain text, and any of it may be left out. */

#pragma once

#include <gtk/gtk.h>

#define SP_MAX_MESSAGE_BUTTONS 3

typedef struct
{
  const char *label;
  const char *action; /* a detailed name */
  gboolean is_suggested;
} SpMessageButton;

typedef struct
{
  const char *title;
  const char *body;
  SpMessageButton buttons[SP_MAX_MESSAGE_BUTTONS];
  SpMessageButton link; /* to further reading, under all the rest */

  /* One of the panel's views, under the text. The buttons then keep to the bottom, so that they
   * hold still while it fills in. */
  GtkWidget *view;

  const char *headline; /* for a folded panel, in place of the title; "" for none */
  gboolean is_problem;
  gboolean is_busy;
  double progress; /* while busy; 0 if it is not known */
} SpMessage;
