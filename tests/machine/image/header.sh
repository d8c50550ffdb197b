#!/bin/sh
# At boot: a simulated GPIO chip with the label and size of a Pi 4's, at /run/header.
set -eu
modprobe -a configfs board header uinput uhid
mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
cd /sys/kernel/config/gpio-sim
mkdir -p header/bank
echo 58 >header/bank/num_lines
echo pinctrl-bcm2711 >header/bank/label
echo 1 >header/live
ln -s "/sys/devices/platform/$(cat header/dev_name)/$(cat header/bank/chip_name)" /run/header
