from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication


def Produit(N):
    p = 0
    for chiffre in str(N):
        p = p + int(chiffre)
    return p


def Persistance(N):
    etapes = 0
    while N > 9:
        N = Produit(N)
        etapes = etapes + 1
    return etapes


def Play():
    ch = windows.nombre.text()
    if not ch.isdecimal():
        msg = "Veuillez saisir un entier"
    elif not 10 <= int(ch) <= 9999:
        msg = "N doit être entre 10 et 9999"
    else:
        msg = "La persistance de " + ch + " est " + str(Persistance(int(ch)))
    windows.resultat.setText(msg)


app = QApplication([])
windows = loadUi("InterfacePersistance.ui")
windows.show()
windows.calculer.clicked.connect(Play)
app.exec_()
