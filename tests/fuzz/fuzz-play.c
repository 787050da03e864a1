/* A libFuzzer target for the protocol of `sapper-cli play`. A line that it refuses must change
 * nothing. */

#include <string.h>

#include "cli/sp-protocol.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t length);

static void
check_line (SpProtocol *protocol, const char *line, gsize length)
{
  guint n_played = sp_game_get_n_played (protocol->game);

  /* A copy of the exact length lets AddressSanitizer see a read past the line. */
  g_autofree char *copy = memcpy (g_malloc0 (length + 1), line, length);
  g_autofree char *answer = sp_protocol_answer (protocol, copy, length);

  g_assert_true (g_utf8_validate (answer, -1, NULL));
  g_assert_true (g_str_has_suffix (answer, "\n"));
  if (g_str_has_prefix (answer, "error: "))
    {
      g_assert_cmpstr (strchr (answer, '\n'), ==, "\n");
      g_assert_cmpuint (sp_game_get_n_played (protocol->game), ==, n_played);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t length)
{
  SpRecipe recipe = { .size = { 5, 4, 3, length / 12 % SP_N_GRIDS }, .seed = 1 };
  SpRules rules = { .chord = length % 2, .auto_flag = length / 2 % 2, .mode = length / 4 % 3 };
  g_autoptr (SpProtocol) protocol = sp_protocol_new (recipe, rules, NULL);

  for (gsize from = 0, to = 0; to <= length; to++)
    if (to == length || data[to] == '\n')
      {
        check_line (protocol, (const char *) data + from, to - from);
        from = to + 1;
      }

  return 0;
}
