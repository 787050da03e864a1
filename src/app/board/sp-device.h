/* The device that the player last used, and how to play with it.
 *
 * The keyboard counts once it plays the board or walks through the window. A shortcut does not, as
 * the other hand is usually on the mouse.
 *
 * Signals:
 *
 *   void changed (SpDevice *device)
 *     Another device is in use, or a preference has changed its tips. It never comes between the
 *     press and the release of a click, so a handler may change the layout. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-tips.h"

#define SP_TYPE_DEVICE (sp_device_get_type ())
G_DECLARE_FINAL_TYPE (SpDevice, sp_device, SP, DEVICE, GObject)

SpDevice *sp_device_get_default (void);

/* Follows the input in @window for as long as it lives. */
void sp_device_watch (SpDevice *self, GtkWindow *window);

void sp_device_note_keyboard (SpDevice *self);

/* Before any input, a guess from what is plugged in. */
SpDeviceKind sp_device_get_kind (SpDevice *self);

/* @tip for this device, the player's keys and preferences, and @rules. */
char *sp_device_dup_tip (SpDevice *self, SpTip tip, SpRules rules);

/* What made @event, which is a pointer's or a finger's. */
SpDeviceKind sp_device_kind_of (GdkEvent *event);

/* Whether @event comes from a mouse, a touchpad or a pen that the player moved or pressed. */
gboolean sp_device_is_pointer_event (GdkEvent *event);
