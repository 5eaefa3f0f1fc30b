// Small stand-ins for the parts of Microsoft's headers that a console game uses. Colours, sounds
// and pauses do nothing, because no check depends on them.

/** Included before a program that does not compile alone: what Microsoft's headers bring in unasked. */
export const PRELUDE = String.raw`
#pragma once
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <iostream>
#include <limits>
#include <stdexcept>
#include <string>
#endif

typedef int errno_t;
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define _strdup strdup
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : errno)
#define localtime_s(result, time) (localtime_r(time, result) ? 0 : errno)
#define ctime_s(text, size, time) (ctime_r(time, text) ? 0 : errno)

/* In C++ these may leave out the size of an array. */
#define PFB_SECOND(first, second, ...) second
#define PFB_LAST(first, ...) PFB_SECOND(first, ##__VA_ARGS__, first)
#define strcpy_s(to, ...) (strcpy(to, PFB_LAST(__VA_ARGS__)), 0)
#define strcat_s(to, ...) (strcat(to, PFB_LAST(__VA_ARGS__)), 0)
#ifdef __cplusplus
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
  return snprintf(to, size, format, values...);
}
template <size_t size, class... Values> int sprintf_s(char (&to)[size], const char *format, Values... values) {
  return snprintf(to, size, format, values...);
}
#else
#define sprintf_s snprintf
#endif

static inline char *pfb_gets(char *text) { text[0] = 0; scanf("%[^\n]", text); return getchar() == EOF ? 0 : text; }
#define gets(text) pfb_gets(text)
#define gets_s(text, ...) pfb_gets(text)
static inline char *pfb_itoa(int number, char *text) { sprintf(text, "%d", number); return text; }
#define itoa(number, text, base) pfb_itoa(number, text)
#define _itoa itoa
#define _itoa_s(number, text, ...) (pfb_itoa(number, text), 0)

#ifdef __linux__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif
`;

const CONIO = String.raw`
#pragma once
#include <stdio.h>
#include <sys/uio.h>

/* A line of one character stands for that key alone, and an empty line for Enter. */
static inline int getch(void) {
  static char line[256];
  static long length, next;
  fflush(stdout);
  if (next >= length) {
    struct iovec buffer = {line, sizeof line};
    length = readv(0, &buffer, 1);
    next = 0;
    if (length == 2) length = 1;
    if (length < 1) return EOF;
  }
  return line[next++] == '\n' ? '\r' : line[next - 1];
}
#define _getch getch
#define getche getch
#define _getche getch
#define clrscr() ((void)0)
`;

const WINDOWS = `
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() ((DWORD)time(0) * 1000)
#define PFB_IGNORED(...) 1
#define Sleep PFB_IGNORED
#define Beep PFB_IGNORED
#define SetConsoleTextAttribute PFB_IGNORED
#define SetConsoleCursorPosition PFB_IGNORED
#define SetConsoleTitle PFB_IGNORED
#define SetConsoleTitleA PFB_IGNORED
#define SetConsoleOutputCP PFB_IGNORED
#define SetConsoleCP PFB_IGNORED
`;

const TCHAR = `
#pragma once
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _tmain main
`;

/** What Visual Studio generates for a new project. Students often leave it out of what they hand in. */
const PRECOMPILED = `
#include <prelude.h>
#include <tchar.h>
#ifdef __cplusplus
#include <fstream>
#include <iomanip>
#include <sstream>
#include <vector>
#endif
`;

export const STAND_IN_HEADERS: Readonly<Record<string, string>> = {
  "conio.h": CONIO,
  "windows.h": WINDOWS,
  "tchar.h": TCHAR,
  "stdafx.h": PRECOMPILED,
  "pch.h": PRECOMPILED,
  "targetver.h": "",
  "sdkddkver.h": "",
  "process.h": "#include <stdlib.h>\n",
};
