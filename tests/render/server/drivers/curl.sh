#!/bin/sh
# Stands in for curl on the PATH: the real one gets the same arguments, with Meta's host replaced.
for argument; do
  shift
  case $argument in
    https://graph.facebook.com/*) argument=$GRAPH${argument#https://graph.facebook.com} ;;
  esac
  set -- "$@" "$argument"
done
# Whatever the address, the connection goes to the stand-in.
exec "$REAL_CURL" --disable --noproxy '*' --connect-to "::127.0.0.1:$PORT" "$@"
