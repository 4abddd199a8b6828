from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication


def Produit(N):
    p = 1
    while N != 0:
        p = p * (N % 10)
        N = N // 10
    return p


def Persistance(N):
    etapes = 0
    while N > 9:
        N = Produit(N)
        etapes = etapes + 1
    return etapes


def Play():
    ch = windows.lineEdit.text()
    if not ch.isdecimal():
        msg = "Veuillez saisir un entier"
    elif not 10 <= int(ch) <= 9999:
        msg = "N doit etre entre 10 et 9999"
    else:
        msg = "La persistance de " + ch + " est " + str(Persistance(int(ch)))
    windows.label_3.setText(msg)


app = QApplication([])
windows = loadUi("C:/Bac2026/104201/interfacepersistance.ui")
windows.show()
windows.pushButton.clicked.connect(Play)
app.exec_()
