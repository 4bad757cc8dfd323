#!/bin/sh
# A Gomocup engine that fills the top row and then the next. The name it is called by is its fault.
echo $$ >>"$0.pids"
x=0
while read -r command _; do
    case $command in
    START*) echo OK ;;
    TURN* | DONE*)
        case ${0##*/} in
        crashes) exit 3 ;;
        hangs)
            sleep 600 &
            echo $! >>"$0.pids"
            wait
            ;;
        floods) exec yes MESSAGE thinking ;;
        cheats) echo 99,99 ;;
        repeats) echo 0,0 ;;
        *) printf 'MESSAGE hello\r\n%s,%s\r\n' $((x % 15)) $((x / 15)) ;;
        esac
        x=$((x + 1))
        ;;
    esac
done
