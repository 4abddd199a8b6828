# Jeu de la vie - 4ème SI
from numpy import *
G=array([[int]*20]*20)
N=array([[int]*20]*20)
def Saisie():
    global l,c
    l=int(input("Donner le nombre de lignes:"))
    while l<3 or l>10:
        l=int(input("Erreur, répéter:"))
    c=int(input("Donner le nombre de colonnes:"))
    while c<3 or c>10:
        c=int(input("Erreur, répéter:"))
def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=int(input("état de la cellule:"))
            while G[i,j]<0 or G[i,j]>1:
                G[i,j]=int(input("état de la cellule:"))
def Voisins(G,l,c,i,j):
    h=i-1
    b=i+1
    ga=j-1
    d=j+1
    if i==1: h=1
    if i==l: b=l
    if j==1: ga=1
    if j==c: d=c
    nb=-G[i,j]
    for x in range(h,b+1):
        for y in range(ga,d+1):
            nb=nb+G[x,y]
    return nb
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            v=Voisins(G,l,c,i,j)
            if G[i,j]==1:
                if 2<=v<=3: N[i,j]=1
                else: N[i,j]=0
            else:
                if v==3: N[i,j]=1
                else: N[i,j]=0
def Afficher(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            if G[i,j]==1: print("#",end="")
            else: print(".",end="")
        print()
Saisie()
Remplir(G,l,c)
g=int(input("Nombre de générations:"))
while g<1 or g>10:
    g=int(input("Erreur, répéter:"))
for k in range(1,g+1):
    Generation(G,l,c,N)
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=N[i,j]
Afficher(G,l,c)
t=0
for i in range(1,l+1):
    for j in range(1,c+1):
        t=t+G[i,j]
print("Vivantes:",t)
