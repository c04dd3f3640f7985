# Usage: reaper.sh NODE SCRIPT
# Holds the clean-up list until every writer has gone. A judge that ends in order has swept already and says "done" last;
# after any other end, SCRIPT sweeps what is still on it.
entries=''
while IFS= read -r line; do
  case $line in
    done) exit 0 ;;
    clear) entries='' ;;
    *) entries="$entries$line
" ;;
  esac
done
printf '%s' "$entries" | "$@"
