from numpy import array
# saisie contrôlée
def Saisir(message,bi,bs):
    n=int(input(message))
    while (n<bi) or (n>bs):
        print("Valeur erronée")
        n=int(input(message))
    return n
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=Saisir("État : ",0,1)
def Voisins(G,l,c,i,j):
    nb=0
    for k in range(9):
        x=i+k//3-1
        y=j+k%3-1
        if (k!=4) and (0<=x<l) and (0<=y<c):
            nb=nb+G[x,y]
    return nb
def Génération(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=Voisins(G,l,c,i,j)
            if (G[i,j]==0) and (nb>=3):
                N[i,j]=1
            elif (G[i,j]==1) and (2<=nb<=3):
                N[i,j]=1
            else:
                N[i,j]=0
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if (G[i,j]==1):
                print("#",end="")
            else:
                print(".",end="")
        print()
G=array([[int()]*10]*10)
N=array([[int()]*10]*10)
l=Saisir("Lignes : ",3,10)
c=Saisir("Colonnes : ",3,10)
Remplir(G,l,c)
g=Saisir("Générations : ",1,10)
k=1
while k<g:
    Génération(G,l,c,N)
    k=k+1
Afficher(G,l,c)
print("Vivantes : ",G.sum())
