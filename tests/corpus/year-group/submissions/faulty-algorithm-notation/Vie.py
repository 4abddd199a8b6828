from numpy import array
def Remplir(G,l,c):
    pour i de 0 a l-1 faire
        pour j de 0 a c-1 faire
            repeter
                G[i,j]=int(input())
            jusqua G[i,j] in [0,1]

def Voisins(G,l,c,i,j):
    nb<-0
    si G[i+1,j]=1 alors
        nb<-nb+1
    retourner nb

l=int(input("donner l")
c=int(input("donner c")
Remplir(G,l,c)
ecrire("Vivantes : ",nb)
