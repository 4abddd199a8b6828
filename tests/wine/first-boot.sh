#!/bin/bash
# Runs in the guest, once: makes the Wine prefix that every run starts from.
set -ex
[ -e /init.sh ]
wine wineboot --init
# The guest has no screen.
wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f
wineserver --wait
touch out/ready
