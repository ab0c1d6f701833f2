"""The system calls that student code may make, and those that the host is told of."""

import ctypes
import errno
import os
import socket
from functools import cache

# A call that this module does not name is refused, those added by newer kernels included.
_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close
    close_range dup dup2 dup3 pipe pipe2 sendfile copy_file_range splice tee fadvise64 readahead
    flock fsync fdatasync sync_file_range ftruncate fstat statfs fstatfs readlink readlinkat
    getdents getdents64 getcwd fchdir umask rmdir unlink unlinkat rename renameat renameat2
    link linkat symlink symlinkat mknod mknodat memfd_create
    mmap munmap mremap mprotect madvise mincore msync brk membarrier get_mempolicy set_mempolicy
    mbind mlock munlock pkey_alloc pkey_free pkey_mprotect
    fork vfork execveat exit exit_group wait4 waitid arch_prctl set_tid_address
    set_robust_list rseq futex futex_waitv sched_yield sched_getaffinity sched_getparam
    sched_getattr sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority
    getcpu rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack signalfd signalfd4 restart_syscall pause alarm getitimer setitimer
    timer_create timer_settime timer_gettime timer_getoverrun timer_delete
    timerfd_create timerfd_settime timerfd_gettime eventfd eventfd2
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    select pselect6 poll ppoll epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 sendto recvfrom sendmsg recvmsg sendmmsg recvmmsg shutdown getsockname
    getpeername getsockopt setsockopt getpid getppid gettid getpgrp getpgid getsid getuid geteuid
    getgid getegid getresuid getresgid getgroups setuid setgid setreuid setregid setresuid
    setresgid getrlimit setrlimit getrusage getrandom uname sysinfo capget
"""
# These can reach nothing but the guest's own files, processes and sockets if it has namespaces.
_ALLOWED_IF_PRIVATE = """
    chown fchown lchown fchownat utime utimes futimesat sync syncfs
    setsid setpgid setpriority sched_setaffinity sched_setscheduler sched_setparam prlimit64
    tkill rt_sigqueueinfo pidfd_open pidfd_send_signal ioctl
    socketpair bind listen accept accept4
    inotify_init inotify_init1 inotify_add_watch inotify_rm_watch
    mq_open mq_unlink mq_timedsend mq_timedreceive mq_getsetattr
"""
#: The host is told of these, so that it knows what student code looked for in vain. With each are
#: the places among its arguments of the folder's descriptor, if any, and of the path.
PATH_CALLS = {
    **dict.fromkeys(["open", "creat", "stat", "lstat", "access", "chdir", "mkdir"], (None, 0)),
    **dict.fromkeys(["openat", "newfstatat", "statx", "faccessat", "faccessat2"], (0, 1)),
    "execve": (None, 0),
    "mkdirat": (0, 1),
}
#: Landlock does not guard a file's mode or times. Without namespaces, the host makes the change.
CHANGING_CALLS = {
    "chmod": (None, 0),
    "fchmod": (0, None),
    "fchmodat": (0, 1),
    "utimensat": (0, 1),
}
# Libraries try these as a matter of course, and do without them.
_OPTIONAL = "clone3 openat2 fchmodat2 io_uring_setup perf_event_open get_robust_list"
_OPTIONAL_UNLESS_PRIVATE = "pidfd_open inotify_init inotify_init1"
_ATTRIBUTES = """
    getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr
    removexattr lremovexattr fremovexattr
"""

_ALLOW, _ERRNO, _TELL_HOST = 0x7FFF0000, 0x00050000, 0x7FC00000
_NOT_EQUAL, _MASKED_EQUAL = 1, 7
_LAYOUT, _TREE = 8, 2
_INT = 0xFFFFFFFF
_NEW_NAMESPACES = 0x7E020000
_CLONE_PARENT = 0x8000
_EMPTY_PATH = 0x1000
# Duplicating, flags, locks, pipe sizes and seals. F_SETOWN, which aims SIGIO at any process, and
# leases, which could hold up another process, are left out.
_FCNTL_COMMANDS = (0, 1, 2, 3, 4, 5, 6, 7, 9, 36, 37, 38, 1027, 1030, 1031, 1032, 1033, 1034)
# TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
_IOCTL_COMMANDS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
# Naming threads and mappings, and reading capabilities. Hiding from the watcher is left out.
_PRCTL_COMMANDS = (15, 16, 23, 0x53564D41)
_DIE_WITH_PARENT = 1
_PRIVATE_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK)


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
    loaded.seccomp_syscall_resolve_num_arch.restype = ctypes.c_char_p
    return loaded


@cache
def number(name: str) -> int:
    """A system call's number, or a negative one if this architecture has no such call."""
    return int(library().seccomp_syscall_resolve_name(name.encode()))


@cache
def name(number: int) -> str:
    found = library().seccomp_syscall_resolve_num_arch(0, number)
    return found.decode() if found else str(number)


class _Filter:
    def __init__(self, default: int) -> None:
        self._default = default
        self._context = ctypes.c_void_p(library().seccomp_init(default))
        # A tree loads more quickly than a list. Before version 2.5, this fails and does no harm.
        library().seccomp_attr_set(self._context, _LAYOUT, _TREE)

    def add(self, action: int, names: str, *conditions: _Condition) -> None:
        array = (_Condition * len(conditions))(*conditions)
        for call in map(number, names.split()):
            if call >= 0 and action != self._default:
                self._do("seccomp_rule_add_array", action, call, len(conditions), array)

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


def base_filter(private: bool, guards_truncation: bool, listened_to: bool) -> bytes:
    """The rules that are the same for every submission.

    If the host listens, it is the one that refuses a call, and so it can name the call later.
    """
    rules = _Filter(_TELL_HOST if listened_to else _ERRNO | errno.ENOSYS)
    told = _TELL_HOST if listened_to else _ALLOW
    rules.add(_ALLOW, _ALLOWED)
    rules.add(_ERRNO | errno.ENOSYS, _OPTIONAL)
    rules.add(_ERRNO | errno.ENOTSUP, "fallocate")  # it could fill a disk between measurements
    rules.add(_ALLOW if private else _ERRNO | errno.ENOTSUP, _ATTRIBUTES)
    rules.add(_ALLOW, "clone", _masked(0, _NEW_NAMESPACES | _CLONE_PARENT, 0))
    rules.add(_ALLOW, "kill tgkill")  # narrowed by namespaces, Landlock or `signal_filter`
    for command in _FCNTL_COMMANDS:
        rules.add(_ALLOW, "fcntl", _masked(1, _INT, command))
    for command in _PRCTL_COMMANDS:
        rules.add(_ALLOW, "prctl", _masked(0, _INT, command))
    rules.add(told, " ".join(PATH_CALLS.keys() - {"open", "openat", "newfstatat"}))
    rules.add(_ALLOW, "newfstatat", _masked(3, _EMPTY_PATH, _EMPTY_PATH))  # this is only fstat
    rules.add(told, "newfstatat", _masked(3, _EMPTY_PATH, 0))
    if private or guards_truncation:
        rules.add(told, "open openat")
        rules.add(_ALLOW, "truncate")
    else:  # O_TRUNC would empty a file that may only be read, so it must come with a write
        for call, flags in (("open", 1), ("openat", 2)):
            rules.add(told, call, _masked(flags, os.O_TRUNC, 0))
            for mode in (os.O_WRONLY, os.O_RDWR):
                rules.add(told, call, _masked(flags, os.O_ACCMODE, mode))
            for mode in (os.O_RDONLY, os.O_ACCMODE):
                truncating = _masked(flags, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | mode)
                rules.add(_ERRNO | errno.EACCES, call, truncating)
    if private:
        _add_private(rules, told)
    else:
        _add_shared(rules)
    return rules.compile()


def _add_private(rules: _Filter, told: int) -> None:
    rules.add(_ALLOW, f"{_ALLOWED_IF_PRIVATE} {' '.join(CHANGING_CALLS)}")
    rules.add(told, "connect")
    rules.add(_ALLOW, "prctl", _masked(0, _INT, _DIE_WITH_PARENT))
    for family in _PRIVATE_FAMILIES:
        rules.add(_ALLOW, "socket", _masked(0, _INT, family))


def _add_shared(rules: _Filter) -> None:
    """The rules for a guest that shares the machine's files, processes and network."""
    rules.add(_ERRNO | errno.ENOSYS, _OPTIONAL_UNLESS_PRIVATE)
    # A stream that can be neither bound nor connected reaches nothing, and the C library makes one
    # to look up any user's name. A datagram socket could be pointed at any path.
    stream = _masked(0, _INT, socket.AF_UNIX), _masked(1, 0xF, socket.SOCK_STREAM)
    rules.add(_ALLOW, "socket socketpair", *stream)
    rules.add(_ERRNO | errno.EACCES, "connect")
    rules.add(_ALLOW, "prlimit64 sched_setaffinity", _masked(0, _INT, 0))
    rules.add(_ALLOW, "setpriority", _masked(0, _INT, os.PRIO_PROCESS), _masked(1, _INT, 0))
    for command in _IOCTL_COMMANDS:
        rules.add(_ALLOW, "ioctl", _masked(1, _INT, command))


def signal_filter() -> bytes:
    """Rules that allow only signals aimed at this process, for where nothing else scopes them."""
    rules = _Filter(_ALLOW)
    rules.add(_ERRNO | errno.EPERM, "kill tgkill", _Condition(0, _NOT_EQUAL, os.getpid(), 0))
    return rules.compile()
