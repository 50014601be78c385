/* What Rust's standard library expects of Windows, and neither MinGW nor Wine 8 has. */

#ifdef AS_LIBRARY

#include <windows.h>
#include <ntsecapi.h>

/* Seeds hash tables. */
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}

#else

/* Microsoft's C runtime defines these two. Only their addresses are used. */
int _fltused;
void *type_info_vtable[2] __asm__("\"??_7type_info@@6B@\"");

#endif
