/* How to make each move, in a sentence that is true for the device in the player's hand. */

#pragma once

#include "core/sp-rules.h"

typedef enum
{
  SP_DEVICE_MOUSE,
  SP_DEVICE_TOUCHPAD,
  SP_DEVICE_TOUCHSCREEN,
  SP_DEVICE_PEN,
  SP_DEVICE_KEYBOARD,
} SpDeviceKind;

typedef enum
{
  SP_TIP_OPEN,
  SP_TIP_FLAG,
  SP_TIP_CHORD,
  SP_TIP_FLAG_MODE,
  SP_TIP_RESUME,
  SP_TIP_MARK, /* in a puzzle */
} SpTip;

/* All that the way to make a move depends on. */
typedef struct
{
  SpDeviceKind device;
  SpRules rules;
  gboolean long_press_flags; /* the preference; a finger and a pen need none */
  const char *open_key;      /* as it is printed on the key, or NULL if there is none */
  const char *flag_key;
} SpTipContext;

/* One whole translated sentence, as plain text. Only the tip on Flag Mode is true while that is
 * on. */
char *sp_tips_dup (SpTip tip, const SpTipContext *context);
