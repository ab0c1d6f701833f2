"""Landlock: which files a process and its descendants may read and write."""

import os
import stat
import struct
from collections.abc import Iterable

from autograder.sandbox.linux.libc import call

# These system calls have the same numbers on every common architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_QUERY_VERSION = _PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 1 << 1, 1 << 2, 1 << 3
_MAKE_DEVICES = 1 << 6 | 1 << 11
_TRUNCATE = 1 << 14
_ON_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_SCOPE_SOCKETS_AND_SIGNALS = 0b11

#: The first versions that restrict truncation, and signals.
TRUNCATE_ABI, SIGNAL_ABI = 3, 6

LIST = _READ_DIR
READ = _EXECUTE | _READ_FILE | _READ_DIR
WRITE = ~_MAKE_DEVICES


def abi() -> int:
    return call("syscall", _CREATE_RULESET, 0, 0, _QUERY_VERSION)


def ruleset(grants: Iterable[tuple[str, int]], version: int) -> int:
    """A descriptor for rules that deny all file access but the rights granted beneath each path."""
    handled = (1 << {1: 13, 2: 14}.get(version, 15)) - 1
    scopes = _SCOPE_SOCKETS_AND_SIGNALS if version >= SIGNAL_ABI else 0
    attributes = struct.pack("QQQ", handled, 0, scopes)
    rules = call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    for path, rights in grants:
        _grant(rules, path, rights & handled)
    return rules


def restrict(rules: int) -> None:
    """Bind this process for good, on top of any earlier rules, and close the descriptor."""
    call("syscall", _RESTRICT_SELF, rules, 0)
    os.close(rules)


def _grant(rules: int, path: str, rights: int) -> None:
    try:
        target = os.open(path, os.O_PATH)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return
    try:
        if not stat.S_ISDIR(os.fstat(target).st_mode):
            rights &= _ON_FILES
        call("syscall", _ADD_RULE, rules, _PATH_BENEATH, struct.pack("=Qi", rights, target), 0)
    finally:
        os.close(target)
