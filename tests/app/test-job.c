/* Work in a thread. */

#include "app/model/sp-job.h"
#include "sp-model-test.h"

typedef struct
{
  SpJob *slot;
  GAsyncQueue *gate; /* each piece of work waits for a token */
  int n_inputs;      /* made so far */
  int n_alive;
  int n_done;
  int result;
} Owner;

typedef struct
{
  Owner *owner;
  int number;
} Input;

static gpointer
make_input (gpointer data)
{
  Owner *owner = data;

  owner->n_alive++;
  return g_memdup2 (&(Input){ owner, ++owner->n_inputs }, sizeof (Input));
}

static void
free_input (gpointer input)
{
  ((Input *) input)->owner->n_alive--;
  g_free (input);
}

static gpointer
work (gpointer data, SpJob *job, GError **error)
{
  Input *input = data;

  g_async_queue_pop (input->owner->gate);
  return GINT_TO_POINTER (input->number);
}

static void
done (gpointer data, gpointer result, const GError *error)
{
  Owner *owner = data;

  owner->n_done++;
  owner->result = GPOINTER_TO_INT (result);
}

static const SpJobType type = { work, done, free_input, .make_input = make_input };

static void
run_out (Owner *owner)
{
  for (int i = 0; i < 3; i++)
    g_async_queue_push (owner->gate, owner);
  WAIT_UNTIL (owner->n_alive == 0);
  g_async_queue_unref (owner->gate);
  g_assert_null (owner->slot);
}

static void
test_only_the_latest_answers (void)
{
  Owner owner = { .gate = g_async_queue_new () };

  for (int i = 0; i < 3; i++)
    sp_job_start (&owner.slot, &type, &owner, make_input (&owner));
  run_out (&owner);
  g_assert_cmpint (owner.n_done, ==, 1);
  g_assert_cmpint (owner.result, ==, 3);
}

static void
test_one_runs_and_one_waits (void)
{
  Owner owner = { .gate = g_async_queue_new () };

  for (int i = 0; i < 1000; i++)
    {
      if (i % 2)
        sp_job_cancel (&owner.slot);
      sp_job_queue (&owner.slot, &type, &owner);
    }

  g_assert_cmpint (owner.n_inputs, ==, 1);
  run_out (&owner);
  g_assert_cmpint (owner.n_done, ==, 1);
  g_assert_cmpint (owner.result, ==, 2);
}

static void
test_cancelled_while_waiting (void)
{
  Owner owner = { .gate = g_async_queue_new () };

  sp_job_queue (&owner.slot, &type, &owner);
  sp_job_queue (&owner.slot, &type, &owner);
  sp_job_cancel (&owner.slot);
  run_out (&owner);
  g_assert_cmpint (owner.n_inputs, ==, 1);
  g_assert_cmpint (owner.n_done, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/only-the-latest-answers", test_only_the_latest_answers);
  g_test_add_func ("/job/one-runs-and-one-waits", test_one_runs_and_one_waits);
  g_test_add_func ("/job/cancelled-while-waiting", test_cancelled_while_waiting);
  return g_test_run ();
}
