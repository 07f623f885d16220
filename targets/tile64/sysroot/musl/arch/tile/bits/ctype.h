/* No locale changes these, and a call would cost more than they do.  */

#define __IN_LINE extern __inline __attribute__((__gnu_inline__))

__IN_LINE int isalpha(int __c) { return ((unsigned)__c | 32) - 'a' < 26; }
__IN_LINE int isalnum(int __c) { return isalpha(__c) || (unsigned)__c - '0' < 10; }
__IN_LINE int isxdigit(int __c) { return ((unsigned)__c | 32) - 'a' < 6 || (unsigned)__c - '0' < 10; }
__IN_LINE int isspace(int __c) { return __c == ' ' || (unsigned)__c - '\t' < 5; }
__IN_LINE int tolower(int __c) { return (unsigned)__c - 'A' < 26 ? __c | 32 : __c; }
__IN_LINE int toupper(int __c) { return (unsigned)__c - 'a' < 26 ? __c & ~32 : __c; }

#undef __IN_LINE
