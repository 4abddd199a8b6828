from numpy import array
from random import randint
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=randint(0,1)
def voisins(G,l,c,i,j):
    nb=0
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                nb=nb+1
    return nb
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print(G[i,j],end=" ")
        print()
l=int(input("l="))
while not(3<=l<=10):
    l=int(input("l="))
c=int(input("c="))
while not(3<=c<=10):
    c=int(input("c="))
G=array([[int]*c]*l)
remplir(G,l,c)
afficher(G,l,c)
