// RUN: tile-tblgen %s --null-backend 2>&1 | FileCheck %s
// RUN: tile-tblgen %s --null-backend --no-warn-on-unused-template-args 2>&1 | count 0
// An unused template argument gets a warning, which an option turns off.

class C<int ignored>;
// CHECK: :[[@LINE-1]]:13: warning: unused template argument 'C:ignored'
