#!/bin/sh
# A Gomocup engine that fills the top row and then the next. The name it is called by is its fault.
echo $$ >>"$0.pids"
echo "$PWD $*" >"$0.run"
x=0
while read -r command rest; do
    case $command in
    START*) echo OK ;;
    END*) exit ;;
    INFO*) echo "$rest" >>"$0.info" ;;
    TURN* | DONE*)
        case ${0##*/} in
        crashes)
            echo "panic: out of ideas" >&2
            exit 3
            ;;
        dawdles)
            sleep 0.3
            echo "$x,0"
            ;;
        hangs)
            sleep 600 &
            echo $! >>"$0.pids"
            wait
            ;;
        floods) exec yes MESSAGE thinking ;;
        cheats) echo 99,99 ;;
        repeats) echo 0,0 ;;
        *) printf 'MESSAGE depth 7 eval -40\r\n%s,%s\r\n' $((x % 15)) $((x / 15)) ;;
        esac
        x=$((x + 1))
        ;;
    esac
done
