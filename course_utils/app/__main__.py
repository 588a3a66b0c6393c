import sys

from course_utils.app.cli import main

sys.exit(main())
