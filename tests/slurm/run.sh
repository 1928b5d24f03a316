#!/usr/bin/env bash
# Runs a scan on a real one-node Slurm cluster, kills one shard and requeues another, and expects the bytes of a plain
# scan. It then tries a whole node, more shards than an array holds, a limit on shards at once, and a GPU scan from a
# login node that has no GPU. Usage: run.sh ORRERY-CLI, as root. The cluster has namespaces of its own, with no network
# but loopback, and ends with this script.
set -euo pipefail
if [[ $$ != 1 ]]; then exec unshare --net --uts --pid --fork --mount-proc --kill-child "$0" "$(realpath "$1")"; fi
cli=$1
ip link set lo up
# getaddrinfo looks for an address other than 127.0.0.1 before it gives any.
ip address add 127.0.0.2/8 dev lo
hostname localhost
work=$(mktemp -d)
trap 'status=$?; ((status == 0)) || tail -n 20 "$work"/*.log "$work"/*.slurm/*.log; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
mkdir state spool

export SLURM_CONF=$work/slurm.conf
cat > slurm.conf <<TEXT
ClusterName=orrery
SlurmctldHost=localhost(127.0.0.1)
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MaxArraySize=3
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 Gres=gpu:1
PartitionName=all Nodes=localhost Default=YES
TEXT
# The node's GPU is Mesa's software driver, so any device file stands for it.
echo "Name=gpu File=/dev/null" > gres.conf

wait_for() {
    for _ in {1..6000}; do
        if "$@" 2> /dev/null; then return; fi
        sleep 0.1
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}
is_idle() { [[ $(sinfo -h -o %t) == idle ]]; }
has_rows() { grep -q ',ok,' "map.csv.slurm/shard-$1.csv.partial"; }
is_pending() { [[ $(squeue -h -j "$1" -o %T) == PENDING ]]; }
is_drained() { [[ -z $(squeue -h) ]]; }

mungekey --create --keyfile munge.key
munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" --pid-file="$work/munge.pid" \
    --seed-file="$work/munge.seed" &> munged.log &
wait_for test -S munge.socket
slurmctld -D &> slurmctld.log &
slurmd -D &> slurmd.log &
wait_for is_idle

scan=("$cli" scan trappist-1 --until 20yr --integrator wh --vary 'bodies.h.orbit.e=0:0.1:192' --measure megno)
"${scan[@]}" --csv plain.csv
jobs=$("${scan[@]}" --csv map.csv --slurm 3)
array=${jobs% *}

wait_for has_rows 0
kill -KILL "$(pgrep -f -- '--shard=0/3')"
wait_for has_rows 2
scontrol requeue "${array}_2"
wait_for is_pending "${array}_2"
# A requeued job waits two minutes by default, and one that starts within the same second is refused.
wait_for scontrol update JobId="${array}_2" StartTime=now+3
wait_for is_drained

grep Resuming map.csv.slurm/shard-0.log
grep Resuming map.csv.slurm/shard-2.log
cmp plain.csv map.csv
echo "Slurm wrote the same bytes as one scan."

small=("$cli" scan trappist-1 --until 0.2d --integrator leapfrog --vary 'bodies.h.orbit.e=0:0.1:14' --measure energy_error)
"${small[@]}" --csv small.csv
field() { scontrol -o show job "$1" | grep -o " $2=[^ ]*" | cut -d= -f2- | sort -u; }

"${scan[@]}" --csv whole.csv --slurm 1 --sbatch=--exclusive
wait_for pgrep -f -- '--threads=2 --shard=0/1'
wait_for is_drained
cmp plain.csv whole.csv
echo "A shard on a whole node used both of its cores."

read -r first second third merge < <("${small[@]}" --csv many.csv --slurm 7 --at-once 1 --sbatch=--hold)
[[ $(field "$first" ArrayTaskThrottle) == 1 && $(field "$third" Dependency) == afterany:"$second"* ]]
scontrol release "$first,$second,$third,$merge"
wait_for is_drained
cmp small.csv many.csv
echo "Seven shards ran one at a time, in three arrays of at most three."

"${small[@]}" --device gpu --csv gpu-plain.csv
without_gpu() { __EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent "$@"; }
if without_gpu "${small[@]}" --device gpu --csv none.csv 2> /dev/null; then exit 1; fi
read -r array merge < <(without_gpu "${small[@]}" --device gpu --csv gpu.csv --slurm 2 --sbatch=--gres=gpu:1 \
    --sbatch=--export=NONE)
[[ $(field "$array" TresPerNode) == *gpu* && $(scontrol show job "$merge") != *gres* ]]
wait_for is_drained
cmp gpu-plain.csv gpu.csv
echo "A GPU scan was submitted from a node without one, and its merge asked for none."
