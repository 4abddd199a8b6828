from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication, QMessageBox, QTableWidgetItem
from pickle import dump, load
from os.path import exists


def Secondes(temps):
    return int(temps[:2]) * 60 + int(temps[3:])


def Inscrire():
    nom = windows.nom.text()
    temps = windows.temps.text()
    if nom == "":
        QMessageBox.critical(windows, "Erreur", "Veuillez saisir le nom")
    elif len(temps) != 5 or temps[2] != ":" or not (temps[:2] + temps[3:]).isdecimal():
        QMessageBox.critical(windows, "Erreur", "Le temps doit avoir la forme mm:ss")
    else:
        coureur = {"nom": nom, "categorie": windows.categorie.currentText(), "temps": Secondes(temps)}
        with open("Coureurs.dat", "ab") as f:
            dump(coureur, f)
        windows.nom.clear()
        windows.temps.clear()


def Afficher():
    if not exists("Coureurs.dat"):
        QMessageBox.critical(windows, "Erreur", "Aucun coureur inscrit")
        return
    windows.tableWidget.setRowCount(0)
    windows.listWidget.clear()
    with open("Coureurs.dat", "rb") as f:
        while True:
            try:
                coureur = load(f)
            except:
                break
            ligne = windows.tableWidget.rowCount()
            windows.tableWidget.insertRow(ligne)
            windows.tableWidget.setItem(ligne, 0, QTableWidgetItem(coureur["nom"]))
            windows.tableWidget.setItem(ligne, 1, QTableWidgetItem(coureur["categorie"]))
            windows.tableWidget.setItem(ligne, 2, QTableWidgetItem(str(coureur["temps"])))
            if coureur["temps"] < 900:
                windows.listWidget.addItem(coureur["nom"])


app = QApplication([])
windows = loadUi("InterfaceCross.ui")
windows.show()
windows.inscrire.clicked.connect(Inscrire)
windows.afficher.clicked.connect(Afficher)
app.exec_()
