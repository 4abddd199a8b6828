from numpy import array
def saisie(ch,a,b):
    n=-1
    while not(a<=n<=b):
        n=int(input(ch))
    return n
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=saisie("etat=",0,1)

# question 3 ???

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1 and voisins(G,l,c,i,j) in [2,3]:
                N[i,j]=1
            elif G[i,j]==0 and voisins(G,l,c,i,j)==3:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==1:
                ch+="#"
            else:
                ch+="."
        print(ch)
l=saisie("l=",3,10)
c=saisie("c=",3,10)
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=saisie("g=",1,10)
for k in range(g):
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
afficher(G,l,c)
x=0
for i in range(l):
    for j in range(c):
        x+=G[i,j]
print("Vivantes :",x)
