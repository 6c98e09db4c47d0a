"""What the kit's launchers run. On the stick it lies in files/scripts, beside `launch`."""

from launch import run_kit

run_kit()
