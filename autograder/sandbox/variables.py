"""The environment variables that student code has."""

import re

# The rest of an instructor's environment may hold tokens and passwords.
INHERITED = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX"
    r"|PYTHON(PATH|HOME|USERBASE|NOUSERSITE|UTF8|PYCACHEPREFIX|DONTWRITEBYTECODE)"
    r"|SHELL|JAVA_HOME|R_HOME|MPLCONFIGDIR|XDG_(CACHE|CONFIG)_HOME|NBGRADER_(EXECUTION|VALIDATING)"
)
FIXED = {
    # The same order of sets in every worker and every regrade.
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PIP_NO_INDEX": "1",
    # Threads that spin as they wait would count against the CPU limit.
    **{f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL", "NUMEXPR")},
}


def is_provided(variable: str) -> bool:
    """Whether confined code has an environment variable without the course naming it."""
    return variable in (*FIXED, "PWD", "TMPDIR", "TERM") or bool(INHERITED.fullmatch(variable))
