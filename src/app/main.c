/* sapper: the game's window. */

#include "app/sp-application.h"
#include "app/sp-environment.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  sp_environment_prepare ();
  g_set_application_name ("Sapper");
  application = sp_application_new ();
  return g_application_run (application, argc, argv);
}
