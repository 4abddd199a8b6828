import numpy as np
def saisie(a,b):
    x=int(input("donner un entier "))
    while not(a<=x<=b):
        x=int(input("donner un entier "))
    return x
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=saisie(0,1)
def generation(G,l,c,N):
    # les colonnes deviennent des lignes comme dans l'exemple
    for i in range(l):
        for j in range(c):
            N[i][j]=G[j][i]
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i][j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
G=np.zeros((10,10),int)
N=np.zeros((10,10),int)
l=saisie(3,10)
c=saisie(3,10)
remplir(G,l,c)
g=saisie(1,10)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
