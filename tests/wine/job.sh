#!/bin/bash
# Runs in the guest: does the parts that the file `parts` names, and leaves in out/ what checks.py reads.
[ -e /init.sh ] || exit 1
OUT=/job/out
C=$WINEPREFIX/drive_c
DOCUMENTS="$C/users/$USER/Mes épreuves"
THONNY='C:\Program Files\Thonny\python.exe'
INSTALLED="C:\\users\\$USER\\Mes épreuves\\bareme.exe"
PORTABLE='E:\Clé bareme\bareme.exe'
export BAREME_LANG=en BAREME_NO_INSTALL=1

milliseconds() {
    date +%s%3N
}

# step NAME PROGRAM ARGUMENT...
step() {
    local name=$1 started
    shift
    started=$(milliseconds)
    wine "$@" > "$OUT/$name.out" 2> "$OUT/$name.err" < /dev/null
    echo $? > "$OUT/$name.status"
    echo $(($(milliseconds) - started)) > "$OUT/$name.ms"
    echo "$name: status $(cat "$OUT/$name.status") after $(cat "$OUT/$name.ms") ms"
    tail -n 3 "$OUT/$name.err"
}

# Gives up once the last program started in the background has ended.
wait_until() {
    until "$@"; do
        kill -0 $! || return
        sleep 2
    done
}

in_temporary_folder() {
    find "$C/users/$USER" -ipath '*/temp/*' -name "$1" | grep .
}

part_life() {
    step doctor "$INSTALLED" doctor
    step life "$INSTALLED" grade '4ème Info.zip' --format json --out 'Résultats 4ème'
    ls 'Résultats 4ème' > $OUT/results.out
}

part_files() {
    step draft "$INSTALLED" new 'Épreuve tirée' --from 'Corrigé\Concours.py' --input 'Corrigé\saisie.txt'
    cp 'Épreuve tirée/exam.toml' $OUT/drafted.out
    step files "$INSTALLED" grade 'Copies du concours' --exam 'Épreuve tirée' --format json
}

part_window() {
    step window "$PORTABLE" grade 'Copies à fenêtre' --exam 'Épreuve à fenêtre' --format json
}

part_unruly() {
    step unruly "$INSTALLED" grade 'Copies indociles' --exam Double --format json --out 'Résultats indociles'
    cp 'Résultats indociles/marking.json' $OUT/sheets.out
    ls "$C/Outside" > $OUT/outside.out
    # Wine turns this signal into Ctrl-C.
    env --default-signal=INT wine "$INSTALLED" check Lent.py --exam Patient > $OUT/interrupted.out 2>&1 &
    wait_until in_temporary_folder started && kill -INT $!
    wait $!
    echo $? > $OUT/interrupted.status
    in_temporary_folder 'bareme-*' > $OUT/scratch.out
}

part_wheel() {
    step pip "$THONNY" -m pip install --user --no-index --no-compile --disable-pip-version-check ./*.whl
    step wheel "$THONNY" -X utf8 -c "import bareme; bareme.check('Élève/Vie.py', lang='fr')"
}

part_portable() {
    step portable-doctor "$PORTABLE" doctor
    step portable "$PORTABLE" grade 'Copies ordinaires' --exam Double --format json
}

part_desk() {
    local here="C:\\users\\$USER\\Mes épreuves" address
    wine "$PORTABLE" "$here\\Copies ordinaires.zip" "$here\\Double" > $OUT/desk.out 2> $OUT/desk.err < /dev/null &
    wait_until grep --quiet http $OUT/desk.out || return
    address=$(tr -d '\r' < $OUT/desk.out)
    wait_until timeout 600 curl --silent --fail --output $OUT/marks.xlsx "${address}download/marks.xlsx"
    curl --silent --fail --location --output $OUT/page.out "$address"
    kill $!
}

part_shell() {
    step shell "$THONNY" -X utf8 shell.py "$INSTALLED"
}

part_start() {
    local count
    for count in 1 5; do
        step "whole-$count" "$INSTALLED" grade "Vie $count" --jobs 1 --format json
        step "start-$count" "$INSTALLED" grade "Double $count" --exam Double --jobs 1 --format json
    done
}

mkdir -p "$C/Program Files/Thonny" "$C/Outside"
mount /dev/vda "$C/Program Files/Thonny"
cp /usr/share/wine/fonts/tahoma*.ttf "$C/windows/Fonts"
cp -r documents "$DOCUMENTS"
ln -s /job/stick "$WINEPREFIX/dosdevices/e:"
wineserver --persistent
cd "$DOCUMENTS" || exit
step wine cmd /c ver
for part in $(cat /job/parts); do "part_$part"; done
wineserver --kill
