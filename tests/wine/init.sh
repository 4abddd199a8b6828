#!/bin/bash
# The guest's first and only task: runs job.sh from the third disk, then powers off.
[ $$ = 1 ] || exit 1
export PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 USER='Hélène Ben Salah'
export WINEPREFIX=/root/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
mount -t proc proc /proc
mount -t tmpfs tmpfs /tmp
mkdir -p /job /dev/pts
mount -t devpts devpts /dev/pts
insmod /usr/lib/modules/*/kernel/drivers/block/virtio_blk.ko.xz
mount /dev/vdb /job
ip link set lo up
cd /job && bash job.sh
sync
echo u > /proc/sysrq-trigger
sleep 1
echo o > /proc/sysrq-trigger
sleep 60
