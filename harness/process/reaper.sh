# Usage: reaper.sh NODE SCRIPT
# Holds the ledger until every writer has gone. A judge that ends in order has swept already and says "done" last;
# after any other end, SCRIPT sweeps what the ledger still lists.
ledger=''
while IFS= read -r line; do
  case $line in
    done) exit 0 ;;
    clear) ledger='' ;;
    *) ledger="$ledger$line
" ;;
  esac
done
printf '%s' "$ledger" | "$@"
