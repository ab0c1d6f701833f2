"""The system calls that student code may make. Landlock covers file access; this, the rest."""

import ctypes
import errno
import os
import socket
from functools import cache

from autograder.sandbox.linux.landlock import SIGNAL_ABI, TRUNCATE_ABI

# Whatever is not named in this module fails with ENOSYS, calls added by newer kernels included.
_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close
    close_range creat dup dup2 dup3 pipe pipe2 sendfile copy_file_range splice fadvise64 flock
    fsync fdatasync ftruncate stat fstat lstat newfstatat statx statfs fstatfs access faccessat
    faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir
    unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat mknod mknodat
    mmap munmap mremap mprotect madvise mincore msync brk membarrier get_mempolicy mbind
    fork vfork execve execveat exit exit_group wait4 waitid arch_prctl set_tid_address
    set_robust_list rseq futex futex_waitv sched_yield sched_getaffinity sched_getparam
    sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack restart_syscall pause alarm getitimer setitimer
    timerfd_create timerfd_settime timerfd_gettime eventfd eventfd2
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    select pselect6 poll ppoll epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt
    setsockopt getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid
    getresuid getresgid getgroups getrlimit setrlimit getrusage getrandom uname sysinfo capget
"""
# Landlock does not guard a file's mode, owner or times, and a process that left its group would
# outlive the run. These report success and do nothing, so that `shutil.copy` and the like work.
_IGNORED = """
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes utimensat futimesat
    setsid setpgid setpriority sched_setaffinity
"""
_ATTRIBUTES = "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr fsetxattr"

_ALLOW, _ERRNO = 0x7FFF0000, 0x00050000
_NOT_EQUAL, _MASKED_EQUAL = 1, 7
_INT = 0xFFFFFFFF
_NEW_NAMESPACES = 0x7E020000
_CLONE_PARENT = 0x8000
# Duplicating, flags, locks and pipe sizes. F_SETOWN, which aims SIGIO at any process, is left out.
_FCNTL_COMMANDS = (0, 1, 2, 3, 4, 5, 6, 7, 36, 37, 38, 1030, 1031, 1032)
# TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
_IOCTL_COMMANDS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
# Naming threads and mappings, and reading capabilities. Hiding from the watcher is left out.
_PRCTL_COMMANDS = (15, 16, 23, 0x53564D41)


class _Condition(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("first", ctypes.c_uint64),
        ("second", ctypes.c_uint64),
    )


def _masked(argument: int, mask: int, value: int) -> _Condition:
    """Holds when (argument & mask) == value."""
    return _Condition(argument, _MASKED_EQUAL, mask, value)


@cache
def library() -> ctypes.CDLL:
    loaded = ctypes.CDLL("libseccomp.so.2")
    loaded.seccomp_init.restype = ctypes.c_void_p
    return loaded


class _Filter:
    def __init__(self, default: int) -> None:
        self._context = ctypes.c_void_p(library().seccomp_init(default))

    def add(self, action: int, names: str, *conditions: _Condition) -> None:
        array = (_Condition * len(conditions))(*conditions)
        for name in names.split():
            number = library().seccomp_syscall_resolve_name(name.encode())
            if number >= 0:  # otherwise this architecture has no such call
                self._do("seccomp_rule_add_array", action, number, len(conditions), array)

    def compile(self) -> bytes:
        reading, writing = os.pipe()  # a filter is far smaller than a pipe's buffer
        with open(reading, "rb") as program:
            with open(writing, "wb"):
                self._do("seccomp_export_bpf", writing)
            library().seccomp_release(self._context)
            return program.read()

    def _do(self, function: str, *args: object) -> None:
        if (result := getattr(library(), function)(self._context, *args)) < 0:
            raise OSError(-result, f"{function}: {os.strerror(-result)}")


def base_filter(landlock_abi: int) -> bytes:
    """The rules that are the same for every submission."""
    rules = _Filter(_ERRNO | errno.ENOSYS)
    rules.add(_ALLOW, _ALLOWED)
    rules.add(_ERRNO, _IGNORED)
    rules.add(_ERRNO | errno.ENOTSUP, _ATTRIBUTES + " fallocate")
    rules.add(_ERRNO | errno.EACCES, "socket")
    # A datagram socket could be pointed at any path; a connected stream cannot.
    rules.add(
        _ALLOW, "socketpair", _masked(0, _INT, socket.AF_UNIX), _masked(1, 0xF, socket.SOCK_STREAM)
    )
    rules.add(_ALLOW, "clone", _masked(0, _NEW_NAMESPACES | _CLONE_PARENT, 0))
    rules.add(_ALLOW, "prlimit64", _masked(0, _INT, 0))
    rules.add(_ALLOW, "kill tgkill")  # narrowed by Landlock, or else by `signal_filter`
    for command in _FCNTL_COMMANDS:
        rules.add(_ALLOW, "fcntl", _masked(1, _INT, command))
    for command in _IOCTL_COMMANDS:
        rules.add(_ALLOW, "ioctl", _masked(1, _INT, command))
    for command in _PRCTL_COMMANDS:
        rules.add(_ALLOW, "prctl", _masked(0, _INT, command))
    if landlock_abi >= TRUNCATE_ABI:
        rules.add(_ALLOW, "open openat truncate")
    else:  # O_TRUNC would empty a file that may only be read, so it must come with a write
        for name, flags in (("open", 1), ("openat", 2)):
            rules.add(_ALLOW, name, _masked(flags, os.O_TRUNC, 0))
            for mode in (os.O_WRONLY, os.O_RDWR):
                rules.add(_ALLOW, name, _masked(flags, os.O_ACCMODE, mode))
    return rules.compile()


def signal_filter(landlock_abi: int) -> bytes | None:
    """Where Landlock cannot scope signals, allow only those aimed at this process."""
    if landlock_abi >= SIGNAL_ABI:
        return None
    rules = _Filter(_ALLOW)
    rules.add(_ERRNO | errno.EPERM, "kill tgkill", _Condition(0, _NOT_EQUAL, os.getpid(), 0))
    return rules.compile()
