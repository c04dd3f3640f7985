# Usage: reaper.sh NODE SCRIPT
# Holds the clean-up list until every writer has gone. A judge that ends in order has swept already and says "done" last;
# after any other end, SCRIPT sweeps what the clean-up list still lists.
clean-up list=''
while IFS= read -r line; do
  case $line in
    done) exit 0 ;;
    clear) clean-up list='' ;;
    *) clean-up list="$clean-up list$line
" ;;
  esac
done
printf '%s' "$clean-up list" | "$@"
