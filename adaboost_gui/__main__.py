"""`python -m adaboost_gui`."""

from adaboost_gui.cli import main

raise SystemExit(main())
