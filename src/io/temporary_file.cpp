#include "io/temporary_file.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>

#include "covey/files.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace covey {
namespace {

// A signal handler can be handed nothing, so the list is global.
TemporaryFile* first_temporary_file = nullptr;
// A spin lock, because a signal handler may not take a mutex.
std::atomic_flag list_is_locked;

// Holds the list, and keeps signals from this thread meanwhile: a handler that ran here would wait for ever. For the
// same reason, nothing may call operator new under it. Windows runs its handlers on a thread of their own.
class ListLock {
 public:
  ListLock() {
#ifndef _WIN32
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &blocked_before_);
#endif
    while (list_is_locked.test_and_set(std::memory_order_acquire)) continue;
  }
  ListLock(const ListLock&) = delete;
  ListLock& operator=(const ListLock&) = delete;

  ~ListLock() {
    if (kept_) return;
    const int cause = errno;
    list_is_locked.clear(std::memory_order_release);
#ifndef _WIN32
    pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
#endif
    errno = cause;
  }

  void keep_until_exit() { kept_ = true; }

 private:
  bool kept_ = false;
#ifndef _WIN32
  sigset_t blocked_before_;
#endif
};

}  // namespace

std::FILE* TemporaryFile::create() {
  const ListLock lock;
#ifdef _WIN32
  // Its older C library has no mode "x".
  const int descriptor = _wopen(path_.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
  std::FILE* file = descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
#else
  std::FILE* file = std::fopen(path_.c_str(), "wbx");
#endif
  if (file == nullptr) return nullptr;
  descriptor_ = fileno(file);
  next_ = first_temporary_file;
  first_temporary_file = this;
  return file;
}

void TemporaryFile::remove() const {
#ifdef _WIN32
  _wunlink(path_.c_str());
#else
  unlink(path_.c_str());
#endif
}

TemporaryFile::~TemporaryFile() {
  if (descriptor_ < 0) return;
  const ListLock lock;
  remove();
  TemporaryFile** link = &first_temporary_file;
  while (*link != this) link = &(*link)->next_;
  *link = next_;
}

void TemporaryFile::remove_all() {
  ListLock lock;
  lock.keep_until_exit();  // so that no other thread can create one more
  for (const TemporaryFile* file = first_temporary_file; file != nullptr; file = file->next_) {
#ifdef _WIN32
    _close(file->descriptor_);  // an open file cannot be removed
#endif
    file->remove();
  }
}

void remove_unfinished_files() { TemporaryFile::remove_all(); }

}  // namespace covey
