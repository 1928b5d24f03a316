#!/usr/bin/env bash
# Draws the gallery's thumbnails and the manual's pictures. ./dev pictures runs it, with the programs on the path.
set -euo pipefail
images=$(cd "$(dirname "$0")" && pwd)
gallery=$images/../../resources/gallery
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work LANGUAGE=en

# draw EXAMPLE UNTIL FILE [KEY=VALUE...]
draw() {
    local settings=()
    for setting in "${@:4}"; do settings+=(--set "$setting"); done
    orrery-cli run "$1" --until 0 --save "$work/scene.json" "${settings[@]}" >/dev/null
    orrery "$work/scene.json" --until "$2" --picture "$3"
}

while read -r example until more; do
    read -ra more <<<"$more"
    draw "$example" "$until" "$work/view.png" view.labels=none view.stars=false "${more[@]}"
    # Leave out the captions and the scale bar: by cropping where there is a floor, and otherwise under the sky's colour.
    case $example in
    flag* | sheet* | stage) trim=(-gravity north -crop 1070x642+0+0) ;;
    lagrange* | retrograde* | luxor* | ring* | 2008* | trappist-1-masses | hot*) trim=(-gravity center -crop 940x564+0+0) ;;
    *) trim=(-fill '#03050c' -draw 'rectangle 0,0 400,80' -draw 'rectangle 0,650 640,720' -gravity north -crop 1200x720+0+0) ;;
    esac
    convert "$work/view.png" "${trim[@]}" +repage -colorspace RGB -resize 320x192 -colorspace sRGB -quality 85 \
        "$gallery/$example.jpg"
done <<'LIST'
solar-system 11yr
solar-system-moons 20d
solar-system-precise 4yr
apophis 200d view.distance=4.9au
saturn 2h
mercury-precession 0.9yr
trojans 300
gravity-assist 3
asteroid-belt 20
trappist-1 20
trappist-1-masses 30 view.elevation=12 view.distance=0.2
2008-tc3 2008-10-07T02:20 view.distance=90000km view.enlarged=false
hot-jupiter 150 view.distance=1.9
ring-patch 60000 view.distance=190
resonance 2500 view.distance=5.4
kozai 1300 view.distance=4.4
dust 700 view.distance=3.3
re-entry 1d view.distance=25000
tidal-tails 300 view.distance=7000 view.target=3000,600,0
figure-eight 7
pythagorean 12
arenstorf 17
pleiades 3
galaxies 32
flag 3
flag-storm 7
sheet-on-sphere 2
hanging-chain 2
stage 3
shapes 0
kepler-laws 0.3 view.areas=true view.distance=5.2
lagrange-points 0 view.potential=true view.lagrange_points=true view.distance=1500000
hohmann 0 view.prediction=true view.destination= burns.0.prograde=1.714km/s
integrators-differ 9 view.distance=7
retrograde-mars 2027-02-19 view.stars=true view.sky_path=300d view.azimuth=153 view.elevation=13 view.zoom=1.8
luxor-eclipse 2027-08-02T10:05:18Z view.zoom=24
mars-window 2028-04-01
LIST

orrery --screenshot "$images/window.png"
orrery-cli fit --scenario trappist-1-masses -o "$work/weighed.json" >/dev/null
orrery "$work/weighed.json" --until 20 --screenshot "$images/fit.png"
orrery kepler-laws --until 0.3 --screenshot "$images/lesson.jpg"
draw solar-system 2026-06-21T17:30 "$images/earth.jpg" view.follow=Earth view.distance=20500km view.azimuth=172 \
    view.elevation=38 view.enlarged=false view.labels=none
draw saturn 3h "$images/saturn.jpg" view.distance=330000km
draw solar-system-moons 52yr "$images/system.jpg" view.compressed=true view.follow= view.distance=4.6au view.labels=planets \
    view.elevation=38
draw kepler-laws 0.3 "$images/areas.jpg" view.areas=true view.ellipse=true
draw lagrange-points 0 "$images/lagrange.jpg" view.potential=true view.lagrange_points=true view.hill_spheres=true
draw flag 3 "$images/flag.jpg"
draw stage 3 "$images/stage.jpg"
