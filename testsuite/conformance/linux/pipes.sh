# What this prints in BusyBox's shell on Tile must be what it prints on the host.
seq 1 200 | sed 's/.*\(.\)$/\1/' | sort | uniq | tr '\n' ' '
echo
value=outer
(value=inner; echo "$value"; exit 3)
echo "$value $?"
echo "nested $(echo "$(seq 3 | wc -l) lines" | tr a-z A-Z)"
mkdir made && (cd made && echo one >a && echo two >>a && cat a >b && ls && cat <b)
rm -r made
cat <<END | grep -c o
foo $((6 * 7))
bar
END
seq 1 100000 | head -n 2
{ sleep 1; echo late; } &
echo early
wait $!
trap 'echo caught' USR1
kill -USR1 $$
no-such-program 2>/dev/null || echo "status $?"
