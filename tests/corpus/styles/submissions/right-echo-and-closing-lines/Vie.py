from numpy import array
print("*"*30)
print("   JEU DE LA VIE")
print("# = vivante   . = morte")
print("*"*30)
G=array([[int()]*10]*10)
N=array([[int()]*10]*10)
def Saisir(msg,bi,bs):
    x=int(input(msg))
    while(x<bi)or(x>bs):
        print("Erreur :",x,"est hors de [",bi,",",bs,"]")
        x=int(input(msg))
    return(x)
def Remplir(G,l,c):
    for i in range(0,l,1):
        for j in range(0,c,1):
            G[i,j]=Saisir("G["+str(i)+"]["+str(j)+"] : ",0,1)
def Voisins(G,l,c,i,j):
    i1,i2,j1,j2=i-1,i+1,j-1,j+1
    if(i==0):i1=0
    if(j==0):j1=0
    if(i==l-1):i2=i
    if(j==c-1):j2=j
    s=0
    for x in range(i1,i2+1):
        for y in range(j1,j2+1):
            s=s+G[x,y]
    return(s-G[i,j])
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if(G[i,j]==1)and(v==2 or v==3):
                N[i,j]=1
            elif(G[i,j]==0)and(v==3):
                N[i,j]=1
            else:
                N[i,j]=0
def Afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch+=[".","#"][G[i,j]]
        print(ch)
def Somme(G,l,c):
    return(int(G[0:l,0:c].sum()))
l=Saisir("Donner l : ",3,10)
c=Saisir("Donner c : ",3,10)
Remplir(G,l,c)
print("Vous avez saisi :")
print(G[0:l,0:c])
print("Population de depart :",Somme(G,l,c))
g=Saisir("Donner g : ",1,10)
for p in range(g):
    Generation(G,l,c,N)
    G=array(N)
print("Apres",g,"generation(s) :")
Afficher(G,l,c)
print("Vivantes :",Somme(G,l,c))
print("Mortes :",l*c-Somme(G,l,c))
print("Fin du programme.")
