// Lua: a register machine with tables, closures, string patterns and a collector.
// with: ../lua5.4/src/lapi.c ../lua5.4/src/lcode.c ../lua5.4/src/lctype.c ../lua5.4/src/ldebug.c ../lua5.4/src/ldo.c
// with: ../lua5.4/src/ldump.c ../lua5.4/src/lfunc.c ../lua5.4/src/lgc.c ../lua5.4/src/llex.c ../lua5.4/src/lmem.c
// with: ../lua5.4/src/lobject.c ../lua5.4/src/lopcodes.c ../lua5.4/src/lparser.c ../lua5.4/src/lstring.c
// with: ../lua5.4/src/ltable.c ../lua5.4/src/ltm.c ../lua5.4/src/lundump.c ../lua5.4/src/lvm.c ../lua5.4/src/lzio.c
// with: ../lua5.4/src/lauxlib.c ../lua5.4/src/lbaselib.c ../lua5.4/src/lstrlib.c
#define luai_makeseed(state) 0
#include "../lua5.4/src/lstate.c"
#include "../lua5.4/src/lauxlib.h"
#include "../lua5.4/src/lualib.h"
#include "../../workloads/workload.h"

static const char SCRIPT[] =
    "local counts, words = {}, {}\n"
    "for w in text:gmatch('%a+') do counts[w] = (counts[w] or 0) + 1; words[#words + 1] = w:upper() end\n"
    "local function tree(d) if d == 0 then return {} end return {tree(d - 1), tree(d - 1)} end\n"
    "local function size(t) return t[1] and 1 + size(t[1]) + size(t[2]) or 1 end\n"
    "local sieve, primes = {}, 0\n"
    "for i = 2, 4000 do if not sieve[i] then primes = primes + 1 for j = 2 * i, 4000, i do sieve[j] = true end end end\n"
    "return size(tree(10)) + primes * counts.the + #words + #text:gsub('%s+', '_')\n";
static char text[12000];

int main(void) {
  make_text(text, sizeof text);
  lua_State *lua = luaL_newstate();
  luaL_requiref(lua, "_G", luaopen_base, 1);
  luaL_requiref(lua, "string", luaopen_string, 1);
  lua_pushstring(lua, text);
  lua_setglobal(lua, "text");
  if (luaL_dostring(lua, SCRIPT)) return 1;
  note(lua_tointeger(lua, -1));
  return report();
}
