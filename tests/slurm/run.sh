#!/usr/bin/env bash
# Runs a scan on a real one-node Slurm cluster, kills one shard and requeues another, and expects the bytes of a plain
# scan. Usage: run.sh ORRERY-CLI, as root. The cluster has namespaces of its own, with no network but loopback, and ends
# with this script.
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
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
TEXT

wait_for() {
    for _ in {1..6000}; do
        if "$@" 2> /dev/null; then return; fi
        sleep 0.1
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}
is_idle() { [[ $(sinfo -h -o %t) == idle ]]; }
has_rows() { grep -q ',ok$' "map.csv.slurm/shard-$1.csv.partial"; }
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
