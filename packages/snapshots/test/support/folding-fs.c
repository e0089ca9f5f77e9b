// Mounts a folder so that it behaves like a Mac's disk: names keep their spelling, and any spelling finds them.
// It ignores ASCII case, and whether "é" is one character or two.
// Usage: folding-fs BACKING MOUNTPOINT

#define _GNU_SOURCE
#define FUSE_USE_VERSION 31
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fuse.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define RESULT(call) ((call) < 0 ? -errno : 0)
#define REAL(path) resolve(path, (char[PATH_MAX]){0})

static const char *backing;

static char *fold(const char *name, char *folded) {
  char *end = folded;
  for (; *name; name++) {
    if (strncmp(name, "\xc3\xa9", 2) == 0) end = stpcpy(end, "e\xcc\x81"), name++;
    else *end++ = tolower((unsigned char)*name);
  }
  return folded;
}

// Each name that exists in another spelling is replaced by that.
static char *resolve(const char *path, char *real) {
  char names[PATH_MAX], *rest = strcpy(names, path);
  strcpy(real, backing);
  for (char *name; (name = strtok_r(rest, "/", &rest));) {
    DIR *folder = opendir(real);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
      if (strcmp(fold(entry->d_name, (char[PATH_MAX]){0}), fold(name, (char[PATH_MAX]){0})) != 0) continue;
      name = entry->d_name;
      break;
    }
    strcat(strcat(real, "/"), name);
    if (folder) closedir(folder);
  }
  return real;
}

typedef struct fuse_file_info Open;

static void *start(struct fuse_conn_info *connection, struct fuse_config *config) {
  config->use_ino = config->hard_remove = 1;
  config->entry_timeout = config->attr_timeout = config->negative_timeout = 0;
  return NULL;
}

static int list(const char *path, void *out, fuse_fill_dir_t fill, off_t at, Open *file, enum fuse_readdir_flags flags) {
  DIR *folder = opendir(REAL(path));
  if (!folder) return -errno;
  for (struct dirent *entry; (entry = readdir(folder));) fill(out, entry->d_name, NULL, 0, 0);
  return closedir(folder);
}

// Renaming a file to another spelling of its own name changes the spelling.
static int move(const char *from, const char *to, unsigned flags) {
  char *source = REAL(from), *target = REAL(to);
  if (strcmp(source, target) == 0) strcpy(strrchr(target, '/'), strrchr(to, '/'));
  return flags ? -EINVAL : RESULT(rename(source, target));
}

static int create(const char *path, mode_t mode, Open *file) { return RESULT((int)(file->fh = open(REAL(path), file->flags, mode))); }
static int open_file(const char *path, Open *file) { return create(path, 0, file); }
static int release(const char *path, Open *file) { return close(file->fh); }
static int look(const char *path, struct stat *stats, Open *file) { return RESULT(file ? fstat(file->fh, stats) : lstat(REAL(path), stats)); }
static int read_at(const char *path, char *bytes, size_t size, off_t at, Open *file) { return pread(file->fh, bytes, size, at); }
static int write_at(const char *path, const char *bytes, size_t size, off_t at, Open *file) { return pwrite(file->fh, bytes, size, at); }
static int cut(const char *path, off_t size, Open *file) { return RESULT(truncate(REAL(path), size)); }
static int set_mode(const char *path, mode_t mode, Open *file) { return RESULT(chmod(REAL(path), mode)); }
static int set_owner(const char *path, uid_t user, gid_t group, Open *file) { return RESULT(lchown(REAL(path), user, group)); }
static int make_folder(const char *path, mode_t mode) { return RESULT(mkdir(REAL(path), mode)); }
static int remove_entry(const char *path) { return RESULT(remove(REAL(path))); }

int main(int count, char **words) {
  struct fuse_operations operations = {
    .init = start, .getattr = look, .readdir = list, .rename = move, .create = create, .open = open_file,
    .release = release, .read = read_at, .write = write_at, .truncate = cut, .chmod = set_mode, .chown = set_owner,
    .mkdir = make_folder, .unlink = remove_entry, .rmdir = remove_entry,
  };
  backing = words[1];
  return fuse_main(3, ((char *[]){words[0], "-s", words[2], NULL}), &operations, NULL);
}
