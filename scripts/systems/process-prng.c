/* The one function of bcryptprimitives.dll, which Wine 8 lacks and whatever is built with a recent Go or Rust needs. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
