break area
continue
print *shape
next
next
break observe
continue
backtrace
up
info locals
delete
break shapes.c:46
continue
print aligned
print by_value.x
print growing
step
finish
continue
