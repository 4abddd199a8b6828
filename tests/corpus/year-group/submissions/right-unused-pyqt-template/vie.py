from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication, QMessageBox
from pickle import load, dump
from numpy import array

def remplir(M,L,C):
    for i in range(L):
        for j in range(C):
            M[i,j]=2
            while M[i,j] not in {0,1}:
                M[i,j]=int(input("M["+str(i)+"]["+str(j)+"]="))

def voisins(M,L,C,i,j):
    n=0
    if i>0:
        n+=M[i-1,j]
        if j>0:
            n+=M[i-1,j-1]
        if j<C-1:
            n+=M[i-1,j+1]
    if i<L-1:
        n+=M[i+1,j]
        if j>0:
            n+=M[i+1,j-1]
        if j<C-1:
            n+=M[i+1,j+1]
    if j>0:
        n+=M[i,j-1]
    if j<C-1:
        n+=M[i,j+1]
    return n

def generation(M,L,C,M2):
    for i in range(L):
        for j in range(C):
            n=voisins(M,L,C,i,j)
            if (M[i,j]==1 and n==2) or n==3:
                M2[i,j]=1
            else:
                M2[i,j]=0

def afficher(M,L,C):
    for i in range(L):
        for j in range(C):
            if M[i,j]==0:
                print('.',end='')
            else:
                print('#',end='')
        print()

def taille(nom):
    x=int(input(nom+"="))
    while not(3<=x<=10):
        x=int(input(nom+"="))
    return x

#app = QApplication([])
#windows = loadUi("Interface.ui")
L=taille("L")
C=taille("C")
M=array([[0]*C]*L)
M2=array([[0]*C]*L)
remplir(M,L,C)
G=int(input("G="))
while not(1<=G<=10):
    G=int(input("G="))
for i in range(G):
    generation(M,L,C,M2)
    M,M2=M2,M
afficher(M,L,C)
print("Vivantes :",sum(sum(M)))
