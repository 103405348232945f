// Streams, descriptors and folders.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHOW(x) printf("%s = %ld\n", #x, (long)(x))
#define FAILS(x) (errno = 0, (void)(x), printf("%s: %s\n", #x, strerror(errno)))

static void streams(void) {
  char line[32], *text = NULL;
  size_t size = 0;
  FILE *f = fopen("notes", "w+");
  fprintf(f, "one\n%0300d\n42 last", 2);
  SHOW(ftell(f));
  SHOW(fgetc(f) == EOF && feof(f));
  rewind(f);
  SHOW(fgets(line, 3, f) && !strcmp(line, "on"));
  SHOW(ungetc('N', f));
  SHOW(ftell(f));
  SHOW(fgets(line, sizeof line, f) && !strcmp(line, "Ne\n"));
  SHOW(getline(&text, &size, f));
  int n = 0;
  SHOW(fscanf(f, "%d", &n) * n);
  SHOW(feof(f));
  SHOW(fread(line, 2, 10, f));
  SHOW(feof(f));
  SHOW(getline(&text, &size, f));
  SHOW(fscanf(f, "%d", &n));
  free(text);

  fseek(f, 0, SEEK_SET);
  getc_unlocked(f);
  fseek(f, 1, SEEK_CUR);
  putc_unlocked('E', f);
  SHOW(freopen("notes", "a", f) == f);
  SHOW(ftell(f));
  SHOW(fgetc(f) == EOF && ferror(f));
  SHOW(fwrite("!", 1, 1, f));
  fclose(f);
  f = fopen("notes", "r");
  SHOW(ungetc('>', f));
  SHOW(fgets(line, sizeof line, f) && !strcmp(line, ">onE\n"));
  SHOW(fputc('x', f));
  fclose(f);

  f = tmpfile();
  for (int i = 0; i < 5000; i++)
    fwrite(&i, sizeof i, 1, f);
  fseek(f, -8, SEEK_END);
  SHOW(fread(&n, sizeof n, 1, f) * n);
  fclose(f);
  SHOW(getchar());
}

static void descriptors(void) {
  char bytes[8] = "";
  struct stat status;
  SHOW(mkdir("folder", 0777));
  int fd = open("folder/data", O_RDWR | O_CREAT | O_EXCL, 0600), copy = dup(fd);
  SHOW(write(fd, "abcdef", 6));
  SHOW(lseek(copy, 0, SEEK_CUR));
  SHOW(pread(fd, bytes, 7, 2) == 4 && !strcmp(bytes, "cdef"));
  SHOW(ftruncate(fd, 3));
  SHOW(fstat(fd, &status) + status.st_size);
  SHOW(status.st_mode);
  char *mapped = mmap(NULL, 3, PROT_READ, MAP_PRIVATE, fd, 0);
  SHOW(strcmp(mapped, "abc") + munmap(mapped, 3));
  SHOW(flock(fd, LOCK_SH) + flock(copy, LOCK_EX | LOCK_NB) + flock(fd, LOCK_UN));
  FAILS(flock(fd, LOCK_SH | LOCK_EX));
  SHOW(close(fd) + close(copy));

  FAILS(close(fd));
  FAILS(flock(fd, LOCK_EX));
  FAILS(fopen("missing", "r"));
  FAILS(fopen("notes", "wx"));
  FAILS(rmdir("folder"));
  FAILS(unlink("folder"));
  FAILS(opendir("notes"));
  SHOW(chdir("folder") + rename("../notes", "moved") + access("moved", R_OK));
  DIR *folder = opendir(".");
  size_t letters = 0;
  for (struct dirent *entry; (entry = readdir(folder));)
    letters += strlen(entry->d_name);
  SHOW(letters + closedir(folder));
  SHOW(remove("moved") + unlink("data") + chdir("..") + rmdir("folder"));
}

int main(void) {
  streams();
  descriptors();
}
