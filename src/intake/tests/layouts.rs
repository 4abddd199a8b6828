use super::read;
use crate::intake::{Intake, Layout, Options};

/// The ids, then `?` if a doubt is told.
fn ids(intake: &Intake) -> String {
    let ids: Vec<_> = intake.submissions.iter().map(|it| it.id.as_str()).collect();
    ids.join("|") + if intake.doubts.is_empty() { "" } else { " ?" }
}

#[track_caller]
fn assert_pupils(table: &[(&str, &str)]) {
    let found = table.iter().map(|(paths, wanted)| (paths, ids(&read(paths, Options::default())), wanted));
    let wrong: Vec<_> = found.filter(|(_, found, wanted)| found != *wanted).collect();
    assert!(wrong.is_empty(), "(tree, found, wanted): {wrong:#?}");
}

#[test]
fn a_class_is_never_merged_into_one_pupil() {
    assert_pupils(&[
        ("a/4 Info 1/{Ali,Rim,Sami}/Vie.py, a/4 Info 2/{Aya,Mona,Omar}/Vie.py", "Ali|Aya|Mona|Omar|Rim|Sami"),
        ("a/4 Gamma 1/{Ali,Rim}/Vie.py, a/4 Gamma 2/Aya/Vie.py", "Ali|Aya|Rim"),
        ("a/3ème Sciences/{Ali,Rim}/Vie.py, a/4-SI-2/Aya/Vie.py", "Ali|Aya|Rim"),
        ("a/matin/{Ali,Rim}/Vie.py, a/soir/{Aya,Omar}/Vie.py", "Ali|Aya|Omar|Rim"),
        ("a/A/{Ali,Rim}/Vie.py, a/B/{Ali,Omar}/Vie.py", "Ali|Ali (2)|Omar|Rim"),
        ("a/4SI1/{Ali,Rim}.py, a/4SI2/{Aya,Omar}.py", "Ali|Aya|Omar|Rim"),
        ("a/4SI1/{Ali,Rim}/Vie.py, a/4SI2/{Aya,Omar}.py", "Ali|Aya|Omar|Rim"),
        ("a/Salle {1,2}/PC{1,2}/Vie.py", "PC1|PC1 (2)|PC2|PC2 (2)"),
        ("a/{TP1,TP2}/{Ali,Rim}/Vie.py", "Ali|Ali (2)|Rim|Rim (2)"),
        ("b/Vie_{Ali,Rim,Sami}.py", "Vie_Ali|Vie_Rim|Vie_Sami"),
        ("b/{Ali,Rim}_Vie.py", "Ali_Vie|Rim_Vie"),
        ("b/{Ali,Rim,essai,main}.py", "Ali|essai|main|Rim"),
        ("b/Vie{1,2,3}.py", "Vie1|Vie2|Vie3"),
        ("b/{Ali.py,Rim.ipynb}", "Ali|Rim"),
        ("20260512/{Ali,Rim,Sami}/Vie.py", "Ali|Rim|Sami"),
        ("120526/{Ali,Rim,Sami}/Vie.py", "Ali|Rim|Sami"),
        ("a/2026-05-12/{Ali,Rim}/Vie.py, a/2026-05-13/{Aya,Omar}/Vie.py", "Ali|Aya|Omar|Rim"),
        ("a/{20210101,20210102}/Vie.py", "20210101|20210102"),
        ("d/4SI1/{Ali,Rim,Sami}/Vie.py, d/Mona/Vie.py", "Ali|Mona|Rim|Sami"),
        ("d/{Ali,Rim}/Vie.py, d/retard/Mona/Vie.py", "Ali|Mona|Rim"),
        ("d/{Ali,Rim}/Vie.py, d/Mona.py", "Ali|Mona|Rim"),
        ("d/{Ali,Rim}/Vie.py, d/corrigé.py", "Ali|Rim"),
        ("d/{Ali,Rim,Correction}/Vie.py", "Ali|Rim"),
        ("4SI1/{Ali,Rim}/Vie.py, 4SI1/Vie.py", "4SI1|Ali|Rim"),
        ("d/{Ali,Rim,Sami,Vie}.py", "Ali|d|Rim|Sami"),
        ("Correction TP3/{Ali,Rim}/Vie.py", "Ali|Rim"),
        ("d/Groupe {1,2,3}/Vie.py", "Groupe 1|Groupe 2|Groupe 3"),
        ("d/copie{1,2,3}/Vie.py", "copie1|copie2|copie3"),
        ("d/{10,7,a,e001}/Vie.py", "7|10|a|e001"),
        ("d/Poste{1,2}/Bac2026/Vie.py", "Poste1|Poste2"),
        ("d/PC01/Bac2026/104201/Vie.py, d/PC02/Bac2026/104202/Vie.py", "104201|104202"),
        ("d/4SI1/{Ali,Rim}/Vie.py, d/4SI2/{Aya,Omar}/Vie.pdf", "Ali|Aya|Omar|Rim"),
        ("d/القسم الأول/{فرح,مجد}/Vie.py", "فرح|مجد"),
        ("{Ali,Rim}/Vie.py", "Ali|Rim"),
        ("{Ali,Rim}.py", "Ali|Rim"),
    ]);
}

#[test]
fn a_pupil_s_own_folders_and_drafts_are_no_pupils() {
    assert_pupils(&[
        ("c/{Ali,Rim}/Vie.py, c/Ali/{old,brouillon,v2,Nouveau dossier}/Vie.py", "Ali|Rim"),
        ("c/{Ali,Rim,Sami}/Vie.py, c/Ali/{jeu,aaa,tri,pgcd,zz}.py", "Ali|Rim|Sami"),
        ("c/{Rim,Sami}/Vie.py, c/Ali/{jeu,grille,essai}.py", "Ali|Rim|Sami"),
        ("c/{Ali,Rim}/{v1,v2,v3}/Vie.py", "Ali|Rim"),
        ("c/{Ali,Rim,Sami}/{matrices,recursivite}/Vie.py", "Ali|Rim|Sami"),
        ("c/{Ali,Rim}/{ex1,ex2,ex3}.py", "Ali|Rim"),
        ("c/{Ali,Rim}/jeu.py", "Ali|Rim"),
        ("c/Ali/Vie_Ali.py, c/Rim/Vie_Rim.py", "Ali|Rim"),
        ("c/Ali/Ali/Vie.py, c/Rim/Bureau/TP 3/Vie.py", "Ali|Rim"),
        ("c/{104201,104202}/{lundi,mardi}/Vie.py", "104201|104202"),
        ("c/104201/{Vie.py,Bac2026/104201/Vie.py}, c/104202/Vie.py", "104201|104202"),
        ("c/01-Ali/{jeu,grille,tri,pgcd,somme}.py, c/02-Rim/jeu.py", "01-Ali|02-Rim"),
        ("c/Ali/{Vie.py,old/Vie.py}", "Ali"),
        ("Ali/{Vie.py,essai.py,Vie - Copie.py,old/Vie.py}", "Ali"),
        ("104201/Vie.py", "104201"),
        ("c/{Ali,Rim}/Vie.py, c/sujet/sujet.pdf, c/Sami/", "Ali|Rim|Sami"),
    ]);
}

#[test]
fn a_doubt_names_the_options_that_give_the_other_reading() {
    let table = [
        ("c/{Rim,Sami}/Vie.py, c/Ali/{lundi,mardi}/Vie.py", "Ali|Rim|Sami ?", "lundi|mardi|Rim|Sami"),
        ("b/{Vie,Ali}.py", "b ?", "Ali|b"),
        ("b/{Vie,Ali,Rim}.py", "Ali|b|Rim ?", "b"),
    ];
    for (paths, first, other) in table {
        let intake = read(paths, Options::default());
        assert_eq!(ids(&intake), first);
        assert!(intake.notes[0].en.contains("--"), "{}", intake.notes[0].en);
        assert_eq!(ids(&read(paths, intake.doubts[0].otherwise)), other);
    }
}

#[test]
fn the_teacher_s_options_overrule_the_guess() {
    let paths = "d/4SI1/{Ali,Rim}/Vie.py, d/4SI1/Ali/essai.py, d/Mona/{Vie,jeu}.py, d/Sami.py";
    let table = [
        (Layout::Auto, Some(0), "d"),
        (Layout::Auto, Some(1), "4SI1|Mona|Sami"),
        (Layout::Folders, Some(1), "4SI1|Mona"),
        (Layout::Folders, None, "Ali|Mona|Rim"),
        (Layout::Files, Some(1), "Sami"),
        (Layout::Files, None, "Ali|essai|jeu|Mona|Rim|Sami"),
        (Layout::Auto, Some(2), "Ali|Mona|Rim|Sami"),
    ];
    for (layout, depth, wanted) in table {
        assert_eq!(ids(&read(paths, Options { layout, depth })), wanted, "{layout:?} {depth:?}");
    }
}

/// `id:path of the program` for each pupil, then `path=reason` for what is ignored.
fn outcome(paths: &str) -> String {
    let intake = read(paths, Options::default());
    let pupils = intake.submissions.iter().map(|it| {
        let reasons = it.review.iter().map(|reason| format!("!{}", <&str>::from(reason))).collect::<String>();
        let others = it.others.iter().map(|file| format!("+{}", file.path)).collect::<String>();
        format!("{}:{}{others}{reasons}", it.id, it.program.as_ref().map_or("", |program| &program.path))
    });
    pupils.chain(intake.ignored.iter().map(|it| format!("{}={:?}", it.path, it.reason))).collect::<Vec<_>>().join(" ")
}

#[test]
fn platforms_name_their_pupils() {
    let table = [
        (
            "c/{un_101_5001_Vie,deux_LATE_102_5002_Vie-1,trois_103_5003_Vie,trois_103_5004_outils}.py",
            "101:Vie.py 102:Vie.py 103:Vie.py+outils.py!several-programs",
        ),
        (
            "c/{ali_2026_001_Vie,rim_2026_002_Vie}.py",
            "ali_2026_001_Vie:ali_2026_001_Vie.py rim_2026_002_Vie:rim_2026_002_Vie.py",
        ),
        (
            "b/TP_1_{e_1,f}_attempt_2026-05-01-10-20-00_Vie.py, b/TP_1_f_attempt_2026-05-01-09-00-00{_Vie.py,.txt}",
            "e_1:Vie.py f:Vie.py b/TP_1_f_attempt_2026-05-01-09-00-00.txt=Receipt \
             b/TP_1_f_attempt_2026-05-01-09-00-00_Vie.py=EarlierAttempt",
        ),
        ("m/{Equipe A_12,Groupe par défaut}_assignsubmission_file/Vie.py", "12:Vie.py Groupe par défaut:Vie.py"),
        ("m/Ali_7_assignsubmission_{file/Vie.py,onlinetext/onlinetext.html}", "7:Vie.py+onlinetext.html"),
        ("m/Ali_{7,8}_assignsubmission_file_Vie.py", "7:Vie.py!alike-names 8:Vie.py!alike-names"),
    ];
    for (paths, wanted) in table {
        assert_eq!(outcome(paths), wanted);
    }
}

#[test]
fn each_file_goes_to_its_pupil_or_is_ignored_with_the_reason() {
    let table = [
        (
            "a/{104201.py,104204.ui,104205.py.lnk,104206.py.bak,liste.xlsx}",
            "104201:104201.py 104204:+104204.ui!no-program 104205:+104205.py.lnk!no-program \
             104206:+104206.py.bak!no-program a/liste.xlsx=NoOwner",
        ),
        (
            "a/{Ali.ui,outils.py,mots.txt,sujet.pdf}, a/Ali.py>import outils, a/Rim.py>open('mots.txt')",
            "Ali:Ali.py+Ali.ui+outils.py Rim:Rim.py+mots.txt a/sujet.pdf=NoOwner",
        ),
        ("a/Ali/{Vie.py>import outils,outils.py,f.ui}, a/Rim/Vie.py", "Ali:Vie.py+f.ui+outils.py Rim:Vie.py"),
        (
            "a/Ali/venv/{Vie.py,pyvenv.cfg,Scripts/activate_this.py}, a/Rim/{Vie.py,.venv/Lib/site-packages/x/Vie.py}",
            "Ali:venv/Vie.py Rim:Vie.py a/Ali/venv/pyvenv.cfg=Tool a/Ali/venv/Scripts/=Tool \
             a/Rim/.venv/=Tool",
        ),
        (
            "a/4SI1/{marking.json,report/index.html,104201/Vie.py}, a/4SI2/204201/Vie.py, a/out/marking.json",
            "104201:Vie.py 204201:Vie.py a/4SI1/marking.json=Results a/4SI1/report/=Results a/out/=Results",
        ),
        ("a/{Ali,Rim}/Vie.py, a/vie/{exam.toml,reference/Vie.py}", "Ali:Vie.py Rim:Vie.py a/vie/=Exam"),
        ("a/{Ali,Nouveau dossier,.Rim}/Vie.py", "Ali:Vie.py Nouveau dossier:Vie.py!nameless a/.Rim/=Hidden"),
        ("a/{Ali,Ali (1),Rim}.py", "Ali:Ali.py!alike-names Ali (1):Ali (1).py!alike-names Rim:Rim.py"),
    ];
    for (paths, wanted) in table {
        assert_eq!(outcome(paths), wanted);
    }
}

#[test]
fn a_solution_among_an_exam_s_samples_is_a_sample() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["faux", "lent", "solution"] {
        crate::files::write(&folder.path().join("samples").join(name).join("Vie.py"), b"").unwrap();
    }
    assert_eq!(
        ids(&crate::intake::from_samples(folder.path().join("samples"), "Vie.py").unwrap()),
        "faux|lent|solution"
    );
}
